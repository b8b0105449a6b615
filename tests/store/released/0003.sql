BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0003');
CREATE TABLE facts (
	name VARCHAR NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "facts" VALUES('address','http://127.0.0.1:46801');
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
INSERT INTO "games" VALUES('WFWEAW7KNK',1,1,1.79878597098881411555e+09,1,1);
CREATE TABLE keys (
	purpose VARCHAR NOT NULL, 
	secret VARCHAR NOT NULL, 
	PRIMARY KEY (purpose)
);
INSERT INTO "keys" VALUES('signing','0c2bd0a86911c814b4c6b49217cced7d8e8df2308f931138d94a7fa171dfdfc6');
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
	chips BIGINT, 
	PRIMARY KEY (code, number, name), 
	FOREIGN KEY(code) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "results" VALUES('WFWEAW7KNK',1,'Ann',2000,2000,0,1,0,-9.13769290660608,2.80375965353948504339e+03,102000);
INSERT INTO "results" VALUES('WFWEAW7KNK',1,'Bo',2000,-2000,0,2,1,-9.13769290660608,3.25696089447812369148e+02,98000);
INSERT INTO "results" VALUES('WFWEAW7KNK',1,'Cy',2000,-2000,0,2,2,-9.13769290660608,0.0,98000);
CREATE TABLE rooms (
	code VARCHAR NOT NULL, 
	version INTEGER NOT NULL, 
	due_at DOUBLE, 
	changed_at DOUBLE NOT NULL, 
	snapshot TEXT NOT NULL, watch_key VARCHAR, played_at DOUBLE, 
	PRIMARY KEY (code)
);
INSERT INTO "rooms" VALUES('WFWEAW7KNK',21,1.79878603113190484045e+09,1.79878597115335822102e+09,'{"format":2,"code":"WFWEAW7KNK","watch_key":"fb86401b885275fb0468365c","table":{"rules":{"decks":6,"dealer":{"hits_soft_17":false,"peeks":true,"always_draws":false},"moves":{"casino":["double","split"]},"natural_pays":"3:2","stakes":{"minimum":1000,"maximum":null,"starting_chips":100000,"is_one_chip":false},"order":"together","seats":12,"match_rounds":5},"seats":{"everyone":[{"name":"Ann","bankroll":{"chips":102000,"bought_in":100000},"bet":null,"status":"playing","last_dealt_in":2,"record":{"wins":1,"pushes":0,"losses":0,"naturals":0,"best_round":2000,"streak":1,"best_streak":1,"profit":2000,"lowest":0},"rebuys":0,"topped_up_for":0},{"name":"Bo","bankroll":{"chips":98000,"bought_in":100000},"bet":null,"status":"playing","last_dealt_in":2,"record":{"wins":0,"pushes":0,"losses":1,"naturals":0,"best_round":0,"streak":0,"best_streak":0,"profit":-2000,"lowest":-2000},"rebuys":0,"topped_up_for":0},{"name":"Cy","bankroll":{"chips":98000,"bought_in":100000},"bet":null,"status":"playing","last_dealt_in":2,"record":{"wins":0,"pushes":0,"losses":1,"naturals":0,"best_round":0,"streak":0,"best_streak":0,"profit":-2000,"lowest":-2000},"rebuys":0,"topped_up_for":0}]},"round":{"number":2,"rules":{"decks":6,"dealer":{"hits_soft_17":false,"peeks":true,"always_draws":false},"moves":{"casino":["double","split"]},"natural_pays":"3:2","stakes":{"minimum":1000,"maximum":null,"starting_chips":100000,"is_one_chip":false},"order":"together","seats":12,"match_rounds":5},"shoe":{"order":"TS 8S 5S TH 9S 8H 6S 8D 3S 2S KS AD 9D KH 5D KH 2H 5H 9C 5D KD AH 7H 2D 6H AC 3D KC AC 2C AS 9D 7D 4C 7S QD QH 4H 5H 3H QH 5S TS QS 3H 7D AH 8S 9C 4D 7D 4C KS 5C 9C TC QD 6D QD 3C KD 9C 4S QD 9H 4D 4C 6D 2C 5D AC 8S AD 6C JD 7C 5S 8H 2C 2S 3D KD AH TS AS 8D 2D 8H 6S JC 7S 4S 5D KD 2C 2D AS TS 7H TC 5C 2H 4H TC 6D JD 6H TD 9D JH 7S 2H JS 7C 3H JD 3C QS JH 2H 8C JH TC 5H 5C 9H TH 3S TS 8H 7C 6D QC 3H QH JS TH JH AH 4D 4H 9S AH 7H TH KD 5D JD 4C JD 6D 7C QC 9D TH TC QC 2C TH 8C QD 7H KS 7C AS 8S 5C JC 2D 3S 7S QS 8C KC 6H 4D 9C 7D 3D 4D QS TD JH 9S 9H AD KD 6C JS 8C 8S KS 6C 5S TD QH 4S 2S JC 7D QH 3H JC QC TD JC 9H QH 2C 4H AH 6C JS 4S 4S 8S 8D AC 6S 8D 7H JS 2H 6S 8C 5S TC 9S KC 6D 9C 3C 4H 9S 3D 2H AS 7C AD AS 7S 6C 6H 9D 2S KC 8H 8H KC 2S JS 3S 3C 8D 5C 5S 6C 6S KH 5H AC 9S TD QS 3C AD 7S 3D 9D 4C TS JD 6S 4D 4C QC KH 3C 3D QD 7H 5C TD JC 9H 9H 7D 3S AD KS 5H 8C 3H 6H AC KS 2S 5D KH QC QS JH 3S 8D 4H KC KH 6H 4S 5H 2D 2D","drawn":10},"dealer":{"hand":{"cards":"TH 8D","was_split":false}},"players":[{"name":"Ann","bet":3000,"spots":[{"hand":{"cards":"TS 9S","was_split":false},"bet":3000,"ended_by":null}],"insurance":"none"},{"name":"Bo","bet":3000,"spots":[{"hand":{"cards":"8S 3S","was_split":true},"bet":3000,"ended_by":null},{"hand":{"cards":"8H 2S","was_split":true},"bet":3000,"ended_by":null}],"insurance":"none"},{"name":"Cy","bet":3000,"spots":[{"hand":{"cards":"5S 6S","was_split":false},"bet":3000,"ended_by":null}],"insurance":"none"}],"events":[{"player":"Ann","bet":3000,"chips":102000,"_type":"DealtIn"},{"player":"Bo","bet":3000,"chips":98000,"_type":"DealtIn"},{"player":"Cy","bet":3000,"chips":98000,"_type":"DealtIn"},{"player":"Ann","card":"TS","_type":"CardDealt"},{"player":"Bo","card":"8S","_type":"CardDealt"},{"player":"Cy","card":"5S","_type":"CardDealt"},{"card":"TH","_type":"DealerDrew"},{"player":"Ann","card":"9S","_type":"CardDealt"},{"player":"Bo","card":"8H","_type":"CardDealt"},{"player":"Cy","card":"6S","_type":"CardDealt"},{"_type":"HoleCardDealt"},{"_type":"DealerPeeked"},{"player":"Bo","move":"split","_type":"MoveMade"},{"player":"Bo","card":"3S","_type":"CardDealt"},{"player":"Bo","card":"2S","_type":"CardDealt"}],"moves_ahead":{}},"dealer_profit":2000,"rounds_played":1,"game":{"number":1,"first_round":1,"is_match":true,"last_round":5,"result":[]}},"people":{"members":{"Ann":{"browser":"dnVi_94YiATxTiP1KaqM-w","is_bot":false,"absence":0,"is_idle":false,"short_clock":null,"is_removed":false,"last_bet":3000,"present_since":0,"absent_since":0,"browser_since":0,"reads_chat_from":0},"Bo":{"browser":"0g5uro2YRKzY9iwq_xSpFw","is_bot":false,"absence":0,"is_idle":false,"short_clock":null,"is_removed":false,"last_bet":3000,"present_since":1,"absent_since":0,"browser_since":1,"reads_chat_from":1},"Cy":{"browser":"e_Iu4DriVu9PibIsE_e7VA","is_bot":false,"absence":0,"is_idle":false,"short_clock":null,"is_removed":false,"last_bet":3000,"present_since":2,"absent_since":0,"browser_since":2,"reads_chat_from":2}},"host":"Ann","is_host_new":false},"shuffles":{"upcoming":{"shuffle":{"secret":"68c0fdaef5d46b38bad1df696cf066c67219566fbee2a390f2e9d4c40628bdcd","cut":""},"cutter":null,"is_by_host":false},"spare_secret":"261abd4f758ae92d5b13f8baed9a988c483cb005e99ce793c47a7f7941c2de89","on_the_felt":{"shuffle":{"secret":"fc38b31598506b4a2a7de37aa7fc83a359ddf63801123297c78ff95d4ec8697c","cut":""},"cutter":"Cy","is_by_host":false}},"options":{"clock":null,"auto_deal":false,"locked":false,"paused":false,"hints":true,"title":"Friday"},"door":{"requests":[],"takeovers":[],"moved_from":[],"waiting":[]},"chat":{"lines":[{"number":14,"name":"Bo","text":"hello","reaction":null},{"number":15,"name":"Cy","text":"","reaction":"luck"}]},"notice":null,"result_seen":0,"places_at_deal":{"Ann":1,"Bo":2,"Cy":2},"deadlines":{"wait for ann to decide 20007":{"at":1798786031.1319048,"seconds":60},"wait for bo to decide 20014":{"at":1798786031.1531074,"seconds":60},"wait for cy to decide 20009":{"at":1798786031.1319048,"seconds":60}},"version":21}','fb86401b885275fb0468365c',1.79878597098881411555e+09);
CREATE TABLE rounds (
	code VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	is_graded BOOLEAN NOT NULL, 
	record TEXT NOT NULL, 
	PRIMARY KEY (code, number), 
	FOREIGN KEY(code) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "rounds" VALUES('WFWEAW7KNK',1,1,'{"format":2,"round":1,"rules":{"natural_pays":"3:2","decks":6,"order":"together","seats":12,"match_rounds":5,"minimum":1000,"maximum":null,"starting_chips":100000,"hits_soft_17":false,"casino_moves":["double","split"],"peeks":true,"always_draws":false,"one_chip":false},"shuffle":{"commitment":"f6e33baa03ea13adbea9c9f7fcb4507284cf3f649e1254786ba1c81682322d70","secret":"7ac3eb68dd94702eab6595e55dc3e4e2a0e3abae1971b2e92a0e61894d6c0743","cutter":"Bo","cut":"cdcdcdcdcdcdcdcdcdcdcdcdcdcdcdcd"},"dealt":"KH 2D KC KS TS 7H 2S TC 7S AC 3H","moves":[{"player":"Cy","move":"hit"},{"player":"Cy","move":"stand"},{"player":"Ann","move":"hit"},{"player":"Bo","move":"hit"},{"player":"Bo","move":"stand"}],"players":[{"name":"Ann","chips":100000,"bet":2000,"hands":[{"cards":"KH TS AC","total":21,"bet":2000,"outcome":"higher","profit":2000}],"insurance_profit":0,"profit":2000},{"name":"Bo","chips":100000,"bet":2000,"hands":[{"cards":"2D 7H 3H","total":12,"bet":2000,"outcome":"lower","profit":-2000}],"insurance_profit":0,"profit":-2000},{"name":"Cy","chips":100000,"bet":2000,"hands":[{"cards":"KC 2S 7S","total":19,"bet":2000,"outcome":"lower","profit":-2000}],"insurance_profit":0,"profit":-2000}],"dealer":{"cards":"KS TC","total":20,"profit":2000}}');
CREATE TABLE seats (
	browser VARCHAR NOT NULL, 
	code VARCHAR NOT NULL, 
	PRIMARY KEY (browser, code), 
	FOREIGN KEY(code) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES('e_Iu4DriVu9PibIsE_e7VA','WFWEAW7KNK');
INSERT INTO "seats" VALUES('dnVi_94YiATxTiP1KaqM-w','WFWEAW7KNK');
INSERT INTO "seats" VALUES('0g5uro2YRKzY9iwq_xSpFw','WFWEAW7KNK');
CREATE INDEX ix_rooms_due_at ON rooms (due_at);
CREATE INDEX ix_seats_code ON seats (code);
CREATE INDEX ix_rounds_is_graded ON rounds (is_graded);
CREATE UNIQUE INDEX ix_rooms_watch_key ON rooms (watch_key);
COMMIT;
