BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0005');
CREATE TABLE facts (
	name VARCHAR NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "facts" VALUES('address','http://127.0.0.1:43629');
CREATE TABLE games (
	code VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	first_round INTEGER NOT NULL, 
	played_at DOUBLE NOT NULL, 
	is_date_exact BOOLEAN NOT NULL, 
	is_match BOOLEAN NOT NULL, 
	PRIMARY KEY (code, number), 
	FOREIGN KEY(code) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "games" VALUES('4DF7XFTWXY',1,1,1798883898.17758,1,0);
CREATE TABLE keys (
	purpose VARCHAR NOT NULL, 
	secret VARCHAR NOT NULL, 
	PRIMARY KEY (purpose)
);
INSERT INTO "keys" VALUES('signing','887273dc6a99479f52332188113373b04bbbf2e7a0233b9d38b5b20182b98a12');
CREATE TABLE mistakes (
	code VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	round INTEGER NOT NULL, 
	place INTEGER NOT NULL, 
	cards VARCHAR NOT NULL, 
	up VARCHAR NOT NULL, 
	made VARCHAR NOT NULL, 
	best VARCHAR NOT NULL, 
	cost DOUBLE NOT NULL, 
	was_usual BOOLEAN NOT NULL, 
	PRIMARY KEY (code, name, round, place), 
	FOREIGN KEY(code) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "mistakes" VALUES('4DF7XFTWXY','Ann',1,0,'8S 8H','TD','stand','split',69.9735008522468,0);
INSERT INTO "mistakes" VALUES('4DF7XFTWXY','Bo',1,0,'TS 6S','TD','stand','surrender',3.78901339843018547526e+01,0);
CREATE TABLE pairings (
	code VARCHAR NOT NULL, 
	secret VARCHAR NOT NULL, 
	expires_at DOUBLE NOT NULL, 
	room VARCHAR, 
	PRIMARY KEY (code), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
CREATE TABLE places (
	code VARCHAR NOT NULL, 
	game INTEGER NOT NULL, 
	name VARCHAR NOT NULL, 
	place INTEGER NOT NULL, 
	chips BIGINT NOT NULL, 
	profit BIGINT NOT NULL, 
	rebuys INTEGER NOT NULL, 
	has_left BOOLEAN NOT NULL, 
	is_bot BOOLEAN NOT NULL, 
	PRIMARY KEY (code, game, name), 
	FOREIGN KEY(code) REFERENCES rooms (code) ON DELETE CASCADE
);
CREATE TABLE "results" (
	code VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	name VARCHAR NOT NULL, 
	stake BIGINT NOT NULL, 
	profit BIGINT NOT NULL, 
	naturals INTEGER NOT NULL, 
	decisions INTEGER, 
	best_moves INTEGER, 
	expected DOUBLE, 
	cost DOUBLE, 
	chips BIGINT, side_stake BIGINT DEFAULT '0' NOT NULL, side_profit BIGINT DEFAULT '0' NOT NULL, 
	PRIMARY KEY (code, number, name), 
	FOREIGN KEY(code) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "results" VALUES('4DF7XFTWXY',1,'Ann',1200,-500,0,1,0,-1.40329159353553034605e+01,69.9735008522468,99500,200,500);
INSERT INTO "results" VALUES('4DF7XFTWXY',1,'Bo',1200,-1200,0,1,0,-1.40329159353553034605e+01,3.78901339843018547526e+01,98800,200,-200);
INSERT INTO "results" VALUES('4DF7XFTWXY',1,'Cy',1200,4600,0,1,1,-1.40329159353553034605e+01,0.0,104600,200,3600);
CREATE TABLE rooms (
	code VARCHAR NOT NULL, 
	version INTEGER NOT NULL, 
	due_at DOUBLE, 
	changed_at DOUBLE NOT NULL, 
	snapshot TEXT NOT NULL, watch_key VARCHAR, played_at DOUBLE, 
	PRIMARY KEY (code)
);
INSERT INTO "rooms" VALUES('4DF7XFTWXY',16,1.7988839599887421131e+09,1.79888389998891186716e+09,'{"format":2,"code":"4DF7XFTWXY","watch_key":"867b0eb47d0e761398b8bdf5","table":{"rules":{"decks":6,"dealer":{"hits_soft_17":false,"peeks":true,"always_draws":false},"moves":{"casino":["surrender","insure","split","double"],"double_on":"any","double_after_split":true,"max_hands":4,"resplit_aces":false},"natural_pays":"3:2","stakes":{"minimum":1000,"maximum":null,"starting_chips":100000,"is_one_chip":false},"order":"in-turn","seats":7,"match_rounds":null,"lasting_shoe":true,"side_bets":["perfect-pairs","21+3"]},"seats":{"everyone":[{"name":"Ann","bankroll":{"chips":100100,"bought_in":100000},"last_dealt_in":2,"record":{"wins":0,"pushes":0,"losses":1,"naturals":0,"best_round":0,"streak":0,"best_streak":0,"profit":-500,"lowest":-500}},{"name":"Bo","bankroll":{"chips":98800,"bought_in":100000},"status":"left","last_dealt_in":1,"record":{"wins":0,"pushes":0,"losses":1,"naturals":0,"best_round":0,"streak":0,"best_streak":0,"profit":-1200,"lowest":-1200}},{"name":"Cy","bankroll":{"chips":104500,"bought_in":100000},"last_dealt_in":2,"record":{"wins":1,"pushes":0,"losses":0,"naturals":0,"best_round":4600,"streak":1,"best_streak":1,"profit":4600,"lowest":0}}]},"round":{"number":2,"rules":{"decks":6,"dealer":{"hits_soft_17":false,"peeks":true,"always_draws":false},"moves":{"casino":["surrender","insure","split","double"],"double_on":"any","double_after_split":true,"max_hands":4,"resplit_aces":false},"natural_pays":"3:2","stakes":{"minimum":1000,"maximum":null,"starting_chips":100000,"is_one_chip":false},"order":"in-turn","seats":7,"match_rounds":null,"lasting_shoe":true,"side_bets":["perfect-pairs","21+3"]},"shoe":{"order":"9S 5S 6S 9H 6H QS JD AS 9D 2D 8H JD AC 8C 9C 9D 6C 9C TH 4D TD 2C 2D AS TS 7H AC 4D 8S KD 4C 8H JH 5C AD 3D JC 7C 4C AH KC QS 7D 5H 3C TC AH TD JC 3H 8S 2D 2D QH JS 3D 2D 7H 3S AC 9D 4S QS 5C QH 4C TD 4H KC 2H TH KH AH 8C TC 5D 2H QH KD 2S 4S 7H 6D 6H 3H AC 7S 7S 7C 6S 2H JC QC 3S JH 8D 2S 7D 5C 8D JD 3C AH 2S 7S 2C QS KS 9H KD AS QS 3C 8C 6H 8S KS KH JH 4H 7C JS 6S 9C 4D KS 6C 4S 6C TH 4H TC JD 4H QS 6D JS 4H 2C AD 5S 5S 7H QD AS 3S AC KC 8S 5S 7D 7D KC 7H 9D 6D 9C 9H 4C 6H 6D QC 8S 9S KD TS 6C QC QC JC KC 5H AS 5D 5C KS 5D 7C 8H AD 2S 4S 5D AH TS 7D 4C QH JC 6S 9S 7D 3C 9C 9D KD JS 6D 5D 6H 3C 3D AD KH 8C 4C JS 6C TS 3D 8D 4H QD KS 9S TH 5H TC JS QC JD 8H 6C 5H 3S AS 2S 5S 8C 5H TD 5H AD KD TH 3C 6D KH 4D 8D KC 6H 3D 8H 9H 8C AC QC KH 2H 3H 2H 4D 3H 9C 7C 6S 5D 3H 2S KS AD QD 7H TD 9S 7C 7S 3H 8D 8D 4S 3S 4S QD 2H TS JC 5S 2C AH JH QH 5C JH QD QD 9H 7S 9H 3D 4D TC 9S 3S JH QH KH 2C 5C 2C 2D JD 9D 7S TC TH TD TS 8H 8S 6S","drawn":6,"discarded":8},"dealer":{"hand":{"cards":"6S QS","was_split":false}},"players":[{"name":"Ann","bet":1000,"spots":[{"hand":{"cards":"9S 9H","was_split":false},"bet":1000,"ended_by":null}],"insurance":"none","side_wagers":[{"on":"perfect-pairs","bet":100,"line":"mixed-pair"}]},{"name":"Cy","bet":1000,"spots":[{"hand":{"cards":"5S 6H","was_split":false},"bet":1000,"ended_by":null}],"insurance":"none","side_wagers":[{"on":"perfect-pairs","bet":100,"line":null}]}],"events":[{"player":"Ann","bet":1000,"chips":99500,"_type":"DealtIn"},{"player":"Cy","bet":1000,"chips":104600,"_type":"DealtIn"},{"player":"Ann","card":"9S","_type":"CardDealt"},{"player":"Cy","card":"5S","_type":"CardDealt"},{"card":"6S","_type":"DealerDrew"},{"player":"Ann","card":"9H","_type":"CardDealt"},{"player":"Cy","card":"6H","_type":"CardDealt"},{"_type":"HoleCardDealt"},{"player":"Ann","wager":{"on":"perfect-pairs","bet":100,"line":"mixed-pair"},"_type":"SideBetSettled"},{"player":"Cy","wager":{"on":"perfect-pairs","bet":100,"line":null},"_type":"SideBetSettled"}],"moves_ahead":{},"discards":"7S TC TH TD TS 8H 8S 6S"},"dealer_profit":-3400,"rounds_played":1,"game":{"number":1,"first_round":1,"is_match":false,"last_round":null,"result":[]}},"people":{"members":{"Ann":{"browser":"sPbX9y1b7mvQpdcLw3pqag","last_bet":1000,"look":{"face":"whale","colour":"green"},"last_side_bets":{"perfect-pairs":100},"learning":{"has_coach":true,"counting":"off","quiz":{"asked":0,"right":0,"guess":0,"after_round":0}}},"Bo":{"browser":"mS2S6zicMGcJswwpThFQng","last_bet":1000,"present_since":1,"browser_since":1,"reads_chat_from":1,"look":{"face":"monkey","colour":"white"},"last_side_bets":{"perfect-pairs":100,"21+3":100}},"Cy":{"browser":"jSoJunxm6wzuczC9j_e2mw","last_bet":1000,"present_since":2,"browser_since":2,"reads_chat_from":2,"look":{"face":"frog","colour":"orange"},"last_side_bets":{"perfect-pairs":100}}},"host":"Ann","is_host_new":false},"shuffles":{"upcoming":{"shuffle":{"secret":"4369464960b2e93174640742ec6d235fc4904eed9020acf76db57637b02ca056","cut":""},"cutter":null,"is_by_host":false},"spare_secret":"2f5af7587a36831055db5303e88ec4cd1fe3ee6306c60f69772b8a998dc3f5ce","on_the_felt":{"shuffle":{"secret":"aa0002425de520155cb2e386e399298e239455c8411e8844df0a4aaeb9d5f36d","cut":""},"cutter":"Cy","is_by_host":false},"previous":{"round":1,"round_of_game":1,"decks":6,"shuffle":{"shuffle":{"secret":"01dbe97032fa953f701442778cc4f925307776b645a21081f79ddbd68784494e","cut":""},"cutter":"Bo","is_by_host":false},"dealt":"8S TS TH TD 8H 6S TC 7S","discards":""}},"options":{"clock":null,"auto_deal":false,"locked":false,"paused":false,"hints":true,"title":""},"door":{"requests":[],"takeovers":[],"moved_from":[],"unanswered":[],"waiting":[]},"chat":{"lines":[]},"notice":null,"result_seen":0,"places_at_deal":{"Cy":1,"Ann":2,"Bo":3},"deadlines":{"wait for ann to decide 20008":{"at":1798883959.988742,"seconds":60}},"version":16}','867b0eb47d0e761398b8bdf5',1798883898.17758);
CREATE TABLE rounds (
	code VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	is_graded BOOLEAN NOT NULL, 
	record TEXT NOT NULL, 
	PRIMARY KEY (code, number), 
	FOREIGN KEY(code) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "rounds" VALUES('4DF7XFTWXY',1,1,'{"format":3,"round":1,"rules":{"natural_pays":"3:2","decks":6,"order":"in-turn","seats":7,"match_rounds":null,"minimum":1000,"maximum":null,"starting_chips":100000,"hits_soft_17":false,"lasting_shoe":true,"side_bets":["perfect-pairs","21+3"],"casino_moves":["double","split","surrender","insure"],"double_on":"any","max_hands":4,"double_after_split":true,"resplit_aces":false,"peeks":true,"always_draws":false,"one_chip":false},"shuffle":{"commitment":"4de235e0fa148b8b23c2307a568f189d5bb7f99996ebeec1c3b8e049cb470504","secret":"01dbe97032fa953f701442778cc4f925307776b645a21081f79ddbd68784494e","cutter":"Bo","cut":""},"dealt":"8S TS TH TD 8H 6S TC 7S","moves":[{"player":"Ann","move":"stand"},{"player":"Bo","move":"stand"},{"player":"Cy","move":"stand"}],"players":[{"name":"Ann","chips":100000,"bet":1000,"hands":[{"cards":"8S 8H","total":16,"bet":1000,"outcome":"lower","profit":-1000}],"insurance_profit":0,"profit":-500,"side_bets":[{"on":"perfect-pairs","bet":100,"line":"mixed-pair","profit":600},{"on":"21+3","bet":100,"line":null,"profit":-100}]},{"name":"Bo","chips":100000,"bet":1000,"hands":[{"cards":"TS 6S","total":16,"bet":1000,"outcome":"lower","profit":-1000}],"insurance_profit":0,"profit":-1200,"side_bets":[{"on":"perfect-pairs","bet":100,"line":null,"profit":-100},{"on":"21+3","bet":100,"line":null,"profit":-100}]},{"name":"Cy","chips":100000,"bet":1000,"hands":[{"cards":"TH TC","total":20,"bet":1000,"outcome":"higher","profit":1000}],"insurance_profit":0,"profit":4600,"side_bets":[{"on":"perfect-pairs","bet":100,"line":"mixed-pair","profit":600},{"on":"21+3","bet":100,"line":"trips","profit":3000}]}],"dealer":{"cards":"TD 7S","total":17,"profit":-2900},"game":1}');
CREATE TABLE seats (
	browser VARCHAR NOT NULL, 
	code VARCHAR NOT NULL, 
	PRIMARY KEY (browser, code), 
	FOREIGN KEY(code) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES('jSoJunxm6wzuczC9j_e2mw','4DF7XFTWXY');
INSERT INTO "seats" VALUES('sPbX9y1b7mvQpdcLw3pqag','4DF7XFTWXY');
CREATE INDEX ix_rooms_due_at ON rooms (due_at);
CREATE INDEX ix_seats_code ON seats (code);
CREATE UNIQUE INDEX ix_rooms_watch_key ON rooms (watch_key);
CREATE INDEX ix_pairings_secret ON pairings (secret);
CREATE INDEX ix_rounds_to_grade ON rounds (code, is_graded, number);
COMMIT;
