BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0006');
CREATE TABLE facts (
	name VARCHAR NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "facts" VALUES('address','http://127.0.0.1:35803');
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
INSERT INTO "games" VALUES('TF7NRW3NAC',1,1,1.79890077419868540768e+09,1,0);
INSERT INTO "games" VALUES('TF7NRW3NAC',2,2,1.79890077455475306516e+09,1,0);
CREATE TABLE keys (
	purpose VARCHAR NOT NULL, 
	secret VARCHAR NOT NULL, 
	PRIMARY KEY (purpose)
);
INSERT INTO "keys" VALUES('signing','e064c002a5adae11b9b450965a85aab2a63d6d453527709e88e03406adbf9e55');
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
INSERT INTO "places" VALUES('TF7NRW3NAC',1,'Ann',1,100500,500,0,0,0);
INSERT INTO "places" VALUES('TF7NRW3NAC',1,'Bo',2,100000,0,0,0,0);
INSERT INTO "places" VALUES('TF7NRW3NAC',1,'Cy',3,99000,-1000,0,0,0);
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
INSERT INTO "results" VALUES('TF7NRW3NAC',1,'Ann',1000,500,0,NULL,NULL,NULL,NULL,100500,0,0);
INSERT INTO "results" VALUES('TF7NRW3NAC',1,'Bo',1000,0,0,NULL,NULL,NULL,NULL,100000,0,0);
INSERT INTO "results" VALUES('TF7NRW3NAC',1,'Cy',1000,-1000,0,NULL,NULL,NULL,NULL,99000,0,0);
INSERT INTO "results" VALUES('TF7NRW3NAC',2,'Ann',2000,-2000,0,NULL,NULL,NULL,NULL,98000,0,0);
INSERT INTO "results" VALUES('TF7NRW3NAC',2,'Bo',2000,0,0,NULL,NULL,NULL,NULL,100000,0,0);
INSERT INTO "results" VALUES('TF7NRW3NAC',2,'Аnn',2000,-2000,0,NULL,NULL,NULL,NULL,98000,0,0);
INSERT INTO "results" VALUES('TF7NRW3NAC',3,'Ann',3000,3000,0,NULL,NULL,NULL,NULL,101000,0,0);
INSERT INTO "results" VALUES('TF7NRW3NAC',3,'Cy',3000,-3000,0,NULL,NULL,NULL,NULL,97000,0,0);
CREATE TABLE rooms (
	code VARCHAR NOT NULL, 
	version INTEGER NOT NULL, 
	due_at DOUBLE, 
	changed_at DOUBLE NOT NULL, 
	snapshot TEXT NOT NULL, watch_key VARCHAR, played_at DOUBLE, 
	PRIMARY KEY (code)
);
INSERT INTO "rooms" VALUES('TF7NRW3NAC',36,1.79890083519530582425e+09,1.79890077519573664665e+09,'{"format":2,"code":"TF7NRW3NAC","watch_key":"fab9094806d7451858f10623","table":{"rules":{"decks":6,"dealer":{"hits_soft_17":false,"peeks":true,"always_draws":false},"moves":{"casino":["insure","double","surrender","split"],"double_on":"any","double_after_split":true,"max_hands":4,"resplit_aces":false},"natural_pays":"3:2","stakes":{"minimum":1000,"maximum":null,"starting_chips":100000,"is_one_chip":false},"order":"in-turn","seats":7,"match_rounds":null,"lasting_shoe":true,"side_bets":["perfect-pairs","21+3"]},"seats":{"everyone":[{"name":"Ann","bankroll":{"chips":101000,"bought_in":100000},"last_dealt_in":4,"record":{"wins":1,"pushes":0,"losses":1,"naturals":0,"best_round":3000,"streak":1,"best_streak":1,"profit":1000,"lowest":-2000}},{"name":"Cy","bankroll":{"chips":97000,"bought_in":100000},"last_dealt_in":4,"record":{"wins":0,"pushes":0,"losses":1,"naturals":0,"best_round":0,"streak":0,"best_streak":0,"profit":-3000,"lowest":-3000}},{"name":"Аnn","bankroll":{"chips":98000,"bought_in":100000},"last_dealt_in":4,"record":{"wins":0,"pushes":0,"losses":1,"naturals":0,"best_round":0,"streak":0,"best_streak":0,"profit":-2000,"lowest":-2000}}]},"round":{"number":4,"rules":{"decks":6,"dealer":{"hits_soft_17":false,"peeks":true,"always_draws":false},"moves":{"casino":["insure","double","surrender","split"],"double_on":"any","double_after_split":true,"max_hands":4,"resplit_aces":false},"natural_pays":"3:2","stakes":{"minimum":1000,"maximum":null,"starting_chips":100000,"is_one_chip":false},"order":"in-turn","seats":7,"match_rounds":null,"lasting_shoe":true,"side_bets":["perfect-pairs","21+3"]},"shoe":{"order":"8S 9S TS 6S 8H 8D 3S 5S 2S 3H 7D 4D 7H 4H 7H TC AD 4C TD QH 7D 5C 9D 9H AH AS QD AS AD AC KC JC KD AC 5H 2D KH 8H 6D 9D JD JD 8C 5C 2C 6D 8S 4D 7S 9D QC 9C 7D AD 5S 4D QD 3H QS 8C 5S KC TD 5S 8D 7H 6D 8C AS 2D 6D KC 3D AC QC 7C JS 5H QD 9D 6H 4D 3S TH KS JS 3C 7H JH KD QH 6S JC 3S QS 6S 5C 3H 9D 2S QH 6C AC 8D 4C 2H 3D 6H QC 3H 3C TH 4C KD 2D 4S KS 4C TD TD AS 6S 3H 7S JS 4S 5H 2C 3D 2H 5H 6S 7D QS KH JS 4D 4H TS JH AH 5D 4S 6D 8D 4S 2C 7C JH KH JD 3S AH 8S 3S 6C 4D 7H 5C 4S 3D 5D AD 3C QS 3C JD AH JH QS 9D 4C 6C 2D 7S KC AH 6C 2S QC 8D KD QH QD AD 5D 5S 7C 7D 9C 4H KH 5S 4C 9H 6S QD 3H 2S 7H JS TS 9S 9C AD 2C 8C 8H 7D TH 8S 5H 4H 9C 5H TC 7S JC JC 6H 8C 7C 2H KS 8H JD 9C QD 9C 8C JD 3D 2S QC 5D 7C 2C TC 9S 7C 9H 9H 4S 3C 7S 6C 6C 2D AH JS QC 5D TC AS 8H 2D 3D AC KC AC QH 2H 6H 3S JC 2H 2H 4H 8D TH 7S 3C 6H QH 5D TC 6H 9S 4H JH 5C KH JC KS 6D QS KD TC KC 5C 2C 2S KD KH KS 8H TS JH 9H TH TS 9H 8S 9S TD TD 9S AS KS 8S TS TH","drawn":10,"discarded":14},"dealer":{"hand":{"cards":"6S 5S","was_split":false}},"players":[{"name":"Ann","bet":5000,"spots":[{"hand":{"cards":"8S 2S","was_split":true},"bet":5000,"ended_by":null},{"hand":{"cards":"8H 3H","was_split":true},"bet":5000,"ended_by":null}],"insurance":"none","side_wagers":[]},{"name":"Cy","bet":5000,"spots":[{"hand":{"cards":"9S 8D","was_split":false},"bet":5000,"ended_by":null}],"insurance":"none","side_wagers":[]},{"name":"Аnn","bet":5000,"spots":[{"hand":{"cards":"TS 3S","was_split":false},"bet":5000,"ended_by":null}],"insurance":"none","side_wagers":[]}],"events":[{"player":"Ann","bet":5000,"chips":101000,"_type":"DealtIn"},{"player":"Cy","bet":5000,"chips":97000,"_type":"DealtIn"},{"player":"Аnn","bet":5000,"chips":98000,"_type":"DealtIn"},{"player":"Ann","card":"8S","_type":"CardDealt"},{"player":"Cy","card":"9S","_type":"CardDealt"},{"player":"Аnn","card":"TS","_type":"CardDealt"},{"card":"6S","_type":"DealerDrew"},{"player":"Ann","card":"8H","_type":"CardDealt"},{"player":"Cy","card":"8D","_type":"CardDealt"},{"player":"Аnn","card":"3S","_type":"CardDealt"},{"_type":"HoleCardDealt"},{"player":"Ann","move":"split","_type":"MoveMade"},{"player":"Ann","card":"2S","_type":"CardDealt"},{"player":"Ann","card":"3H","_type":"CardDealt"}],"moves_ahead":{},"discards":"9H TH TS 9H 8S 9S TD TD 9S AS KS 8S TS TH"},"dealer_profit":4000,"rounds_played":3,"game":{"number":2,"first_round":2,"is_match":false,"last_round":null,"result":[]}},"people":{"members":{"Ann":{"browser":"cs-rzG27TTPDQoFQoT_3AQ","last_bet":5000,"look":{"face":"whale","colour":"white"}},"Cy":{"browser":"vI5Qalh3OIuNSjGAXs0Shg","last_bet":5000,"present_since":2,"browser_since":2,"reads_chat_from":2,"look":{"face":"frog","colour":"orange"}},"Аnn":{"browser":"-wVvUz78-seN29blH7inig","last_bet":5000,"present_since":3,"browser_since":3,"reads_chat_from":3,"look":{"face":"fox","colour":"blue"}}},"host":"Ann","is_host_new":false},"shuffles":{"upcoming":{"shuffle":{"secret":"f04bddd2686fd31125dcc2b842f53487a0731936991cbdd0daa3d4e8407bb0c1","cut":""},"cutter":null,"is_by_host":false},"spare_secret":"3ddb53deda5ad0d4474bc1e839f781e9807b20263e5c009e3268f83c9df277ff","on_the_felt":{"shuffle":{"secret":"cce9b1a0f11635ffb7c8253d97e15d1ad0c1a1a3e7aa7f7f30bfc4733806ac5b","cut":""},"cutter":"Cy","is_by_host":false},"previous":{"round":3,"round_of_game":2,"decks":6,"shuffle":{"shuffle":{"secret":"2d4dfa60a6aaff8c4d4a5d30e4d2ff13951c5c363bb0311c84c0fb793fdc940f","cut":""},"cutter":"Аnn","is_by_host":false},"dealt":"TS 9S TH TD 8S 9H","discards":"TH 9S 9H TD KS 8S AS TS"}},"options":{"clock":null,"auto_deal":false,"locked":false,"paused":false,"hints":true,"title":""},"door":{"requests":[],"takeovers":[],"moved_from":[],"unanswered":[],"waiting":[]},"chat":{"lines":[{"number":23,"name":"Bo","text":"hello","reaction":null}]},"notice":null,"result_seen":0,"places_at_deal":{"Ann":1,"Аnn":3,"Cy":4},"deadlines":{"wait for ann to decide 40013":{"at":1798900835.1953058,"seconds":60}},"version":36}','fab9094806d7451858f10623',1.79890077493984746931e+09);
CREATE TABLE rosters (
	code VARCHAR NOT NULL, 
	roster TEXT NOT NULL, 
	PRIMARY KEY (code), 
	FOREIGN KEY(code) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "rosters" VALUES('TF7NRW3NAC','{"seats":{"everyone":[{"name":"Ann","bankroll":{"chips":98000,"bought_in":100000},"last_dealt_in":2,"record":{"wins":0,"pushes":0,"losses":1,"naturals":0,"best_round":0,"streak":0,"best_streak":0,"profit":-2000,"lowest":-2000}},{"name":"Bo","bankroll":{"chips":100000,"bought_in":100000},"status":"left","last_dealt_in":2,"record":{"wins":0,"pushes":1,"losses":0,"naturals":0,"best_round":0,"streak":0,"best_streak":0,"profit":0,"lowest":0}},{"name":"Cy","bankroll":{"chips":100000,"bought_in":100000},"last_dealt_in":1},{"name":"Аnn","bankroll":{"chips":98000,"bought_in":100000},"last_dealt_in":2,"record":{"wins":0,"pushes":0,"losses":1,"naturals":0,"best_round":0,"streak":0,"best_streak":0,"profit":-2000,"lowest":-2000}}]},"members":{"Ann":{"browser":"cs-rzG27TTPDQoFQoT_3AQ","last_bet":2000,"look":{"face":"whale","colour":"green"}},"Bo":{"browser":"LeLmmO3aBLy0dwXjuy3z6w","last_bet":2000,"present_since":1,"browser_since":1,"reads_chat_from":1,"look":{"face":"monkey","colour":"white"}},"Cy":{"browser":"vI5Qalh3OIuNSjGAXs0Shg","last_bet":1000,"present_since":2,"browser_since":2,"reads_chat_from":2,"look":{"face":"frog","colour":"orange"}},"Аnn":{"browser":"-wVvUz78-seN29blH7inig","last_bet":2000,"present_since":3,"browser_since":3,"reads_chat_from":3,"look":{"face":"fox","colour":"blue"}}}}');
CREATE TABLE rounds (
	code VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	is_graded BOOLEAN NOT NULL, 
	record TEXT NOT NULL, 
	PRIMARY KEY (code, number), 
	FOREIGN KEY(code) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "rounds" VALUES('TF7NRW3NAC',1,0,'{"format":3,"round":1,"rules":{"natural_pays":"3:2","decks":6,"order":"in-turn","seats":7,"match_rounds":null,"minimum":1000,"maximum":null,"starting_chips":100000,"hits_soft_17":false,"lasting_shoe":true,"side_bets":["perfect-pairs","21+3"],"casino_moves":["double","split","surrender","insure"],"double_on":"any","max_hands":4,"double_after_split":true,"resplit_aces":false,"peeks":true,"always_draws":false,"one_chip":false},"shuffle":{"commitment":"72eef2be32daccf50e309bd6076c9579b76320667bcdf5973cad630ffbfbc767","secret":"348eea7955a063c4512655566f35d66a3c695a6e7be9249fd1fce5875ff2b5e6","cutter":"Аnn","cut":""},"dealt":"TS TH TD AS 9S 8S 6S 7S","moves":[{"player":"Ann","move":"insure"},{"player":"Bo","move":"decline"},{"player":"Cy","move":"decline"},{"player":"Ann","move":"stand"},{"player":"Bo","move":"stand"},{"player":"Cy","move":"stand"}],"players":[{"name":"Ann","chips":100000,"bet":1000,"hands":[{"cards":"TS 9S","total":19,"bet":1000,"outcome":"higher","profit":1000}],"insurance_profit":-500,"profit":500},{"name":"Bo","chips":100000,"bet":1000,"hands":[{"cards":"TH 8S","total":18,"bet":1000,"outcome":"equal","profit":0}],"insurance_profit":0,"profit":0},{"name":"Cy","chips":100000,"bet":1000,"hands":[{"cards":"TD 6S","total":16,"bet":1000,"outcome":"lower","profit":-1000}],"insurance_profit":0,"profit":-1000}],"dealer":{"cards":"AS 7S","total":18,"profit":500},"game":1}');
INSERT INTO "rounds" VALUES('TF7NRW3NAC',2,0,'{"format":3,"round":2,"rules":{"natural_pays":"3:2","decks":6,"order":"in-turn","seats":7,"match_rounds":null,"minimum":1000,"maximum":null,"starting_chips":100000,"hits_soft_17":false,"lasting_shoe":true,"side_bets":["perfect-pairs","21+3"],"casino_moves":["double","split","surrender","insure"],"double_on":"any","max_hands":4,"double_after_split":true,"resplit_aces":false,"peeks":true,"always_draws":false,"one_chip":false},"shuffle":{"commitment":"ecc0d6ded5fb777c14179f0d68f81b7be266fe5906f8abb0d8bbc398674110b0","secret":"a42ac8c568c36c8fb99ffdde738dbdbca531b28691db1bdc546dc6421224bf01","cutter":"Cy","cut":""},"dealt":"TS TH 9S AS 9H TD 8S KS","moves":[{"player":"Ann","move":"decline"},{"player":"Bo","move":"insure"},{"player":"Аnn","move":"decline"}],"players":[{"name":"Ann","chips":100000,"bet":2000,"hands":[{"cards":"TS 9H","total":19,"bet":2000,"outcome":"dealer-natural","profit":-2000}],"insurance_profit":0,"profit":-2000},{"name":"Bo","chips":100000,"bet":2000,"hands":[{"cards":"TH TD","total":20,"bet":2000,"outcome":"dealer-natural","profit":-2000}],"insurance_profit":2000,"profit":0},{"name":"Аnn","chips":100000,"bet":2000,"hands":[{"cards":"9S 8S","total":17,"bet":2000,"outcome":"dealer-natural","profit":-2000}],"insurance_profit":0,"profit":-2000}],"dealer":{"cards":"AS KS","total":21,"profit":4000},"game":2}');
INSERT INTO "rounds" VALUES('TF7NRW3NAC',3,0,'{"format":3,"round":3,"rules":{"natural_pays":"3:2","decks":6,"order":"in-turn","seats":7,"match_rounds":null,"minimum":1000,"maximum":null,"starting_chips":100000,"hits_soft_17":false,"lasting_shoe":true,"side_bets":["perfect-pairs","21+3"],"casino_moves":["double","split","surrender","insure"],"double_on":"any","max_hands":4,"double_after_split":true,"resplit_aces":false,"peeks":true,"always_draws":false,"one_chip":false},"shuffle":{"commitment":"3771cd258386359773cef5b2e1d7a721ca46bf67454f5be524c3edf09d6b4824","secret":"2d4dfa60a6aaff8c4d4a5d30e4d2ff13951c5c363bb0311c84c0fb793fdc940f","cutter":"Аnn","cut":""},"dealt":"TS 9S TH TD 8S 9H","moves":[{"player":"Ann","move":"stand"},{"player":"Cy","move":"stand"}],"players":[{"name":"Ann","chips":98000,"bet":3000,"hands":[{"cards":"TS TD","total":20,"bet":3000,"outcome":"higher","profit":3000}],"insurance_profit":0,"profit":3000},{"name":"Cy","chips":100000,"bet":3000,"hands":[{"cards":"9S 8S","total":17,"bet":3000,"outcome":"lower","profit":-3000}],"insurance_profit":0,"profit":-3000}],"dealer":{"cards":"TH 9H","total":19,"profit":0},"game":2,"discards":"8S 9H 9S AS KS TD TH TS"}');
CREATE TABLE seats (
	browser VARCHAR NOT NULL, 
	code VARCHAR NOT NULL, 
	PRIMARY KEY (browser, code), 
	FOREIGN KEY(code) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES('cs-rzG27TTPDQoFQoT_3AQ','TF7NRW3NAC');
INSERT INTO "seats" VALUES('vI5Qalh3OIuNSjGAXs0Shg','TF7NRW3NAC');
INSERT INTO "seats" VALUES('-wVvUz78-seN29blH7inig','TF7NRW3NAC');
CREATE INDEX ix_rooms_due_at ON rooms (due_at);
CREATE INDEX ix_seats_code ON seats (code);
CREATE UNIQUE INDEX ix_rooms_watch_key ON rooms (watch_key);
CREATE INDEX ix_pairings_secret ON pairings (secret);
CREATE INDEX ix_rounds_to_grade ON rounds (code, is_graded, number);
COMMIT;
