BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0004');
CREATE TABLE facts (
	name VARCHAR NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "facts" VALUES('address','http://127.0.0.1:35319');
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
INSERT INTO "games" VALUES('XDAX9JA9NR',1,1,1.79879650277299475667e+09,1,0);
CREATE TABLE keys (
	purpose VARCHAR NOT NULL, 
	secret VARCHAR NOT NULL, 
	PRIMARY KEY (purpose)
);
INSERT INTO "keys" VALUES('signing','911cd40d298e82caf3328cea3e85e7c075b3e0765216014f61a8f3df9b700364');
CREATE TABLE pairings (
	code VARCHAR NOT NULL, 
	secret VARCHAR NOT NULL, 
	expires_at DOUBLE NOT NULL, 
	room VARCHAR, 
	PRIMARY KEY (code), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "pairings" VALUES('DAYJTT','b37f2e502a7f5a1e6c6291c2a6ad71d2',1.79879710286759734146e+09,NULL);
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
INSERT INTO "results" VALUES('XDAX9JA9NR',1,'Ann',2000,2000,0,1,0,-7.68564893104787749678e+00,1.65390457494518682327e+03,102000);
INSERT INTO "results" VALUES('XDAX9JA9NR',1,'Bo',2000,2000,0,1,1,-7.68564893104787749678e+00,0.0,102000);
CREATE TABLE rooms (
	code VARCHAR NOT NULL, 
	version INTEGER NOT NULL, 
	due_at DOUBLE, 
	changed_at DOUBLE NOT NULL, 
	snapshot TEXT NOT NULL, watch_key VARCHAR, played_at DOUBLE, 
	PRIMARY KEY (code)
);
INSERT INTO "rooms" VALUES('XDAX9JA9NR',12,1.79879656283701300622e+09,1.79879650283715844158e+09,'{"format":2,"code":"XDAX9JA9NR","watch_key":"c98dee1db6eaee0f74565d1b","table":{"rules":{"decks":6,"dealer":{"hits_soft_17":false,"peeks":true,"always_draws":false},"moves":{"casino":["insure","surrender","split","double"]},"natural_pays":"3:2","stakes":{"minimum":1000,"maximum":null,"starting_chips":100000,"is_one_chip":false},"order":"in-turn","seats":7,"match_rounds":null},"seats":{"everyone":[{"name":"Ann","bankroll":{"chips":102000,"bought_in":100000},"bet":null,"status":"playing","last_dealt_in":2,"record":{"wins":1,"pushes":0,"losses":0,"naturals":0,"best_round":2000,"streak":1,"best_streak":1,"profit":2000,"lowest":0},"rebuys":0,"topped_up_for":0},{"name":"Bo","bankroll":{"chips":102000,"bought_in":100000},"bet":null,"status":"playing","last_dealt_in":2,"record":{"wins":1,"pushes":0,"losses":0,"naturals":0,"best_round":2000,"streak":1,"best_streak":1,"profit":2000,"lowest":0},"rebuys":0,"topped_up_for":0}]},"round":{"number":2,"rules":{"decks":6,"dealer":{"hits_soft_17":false,"peeks":true,"always_draws":false},"moves":{"casino":["insure","surrender","split","double"]},"natural_pays":"3:2","stakes":{"minimum":1000,"maximum":null,"starting_chips":100000,"is_one_chip":false},"order":"in-turn","seats":7,"match_rounds":null},"shoe":{"order":"8S TS 7S 8H 7H TH 8D 3S 2S KS KC 9H 9H 4H QD 5D 3H AH 3H 2C AD KH 3S QC 4H AD QS 3S QC 5D 9H 6C JS QH 6S KD 3H 6D 6S 5S 2H 2H 3D 5C QH 3S AC JD 4C 7C AH 3D 7C AS JH 5C 4C QD AS 7D 8C 6S 9C TS 7S TD JD KC AC KD KD AD JH 3H QS 2H TH TH 4H 4C 9S 4C 7H 6H 6C AH 4H TD KH 3H 4S 2C 5S 8D 6D TS TS QD KH 2H 4D 3C 6H 8C JD QS 6H 9C 2C AS 6D 9C 5S TC 5H 6H 7H KH 7C 7S JS 9D 9S TC 7D AC 4H JH 4S 7H 5H KC KC 9S 5D 5C AC 5H TC 5D 2D JD 6D QD 3S JC AC KD 4D AH TH TS 6H AS QS 3D 7D 7S QH TS 3S 7C 8C 8D 4S 5S 3C AS 9D QC 9S QS AC 8H 2C 3D 9D 2D 6C 3D 8D 2S TD KH AD 6S 5S 7H JC 2D 8H 6H 9C JC 5H JD 2D KC 7S 8S AH 2S KD 9D JH 6D 6C TD 8H JC JH AS 8S 2D QC KD 6C 8S 7C 2H 8S KH 3D 9H 5D 7D 9D TC JS KS 8C 2S 3C QH JC TD AD 9C 4S JC 4D TC 4H 9H JD 3H QH 2C 9H 7D 8C QC 6S 5H 8S 8H 8C JS 7D 9S 4D QH 3C 3C 2H 8D 4S 6C 4C 9C JH TD 5C 4D TC 4S 4D QC 7H 9S TH KC 8H QS 2D QD 9D TH 3C 5S 2S JS QD 6S 2S 5C JS AH 5H 2C 7S AD 5D KS KS KS KS 5C 7C 8D 4C 6D","drawn":8},"dealer":{"hand":{"cards":"7S TH","was_split":false}},"players":[{"name":"Ann","bet":3000,"spots":[{"hand":{"cards":"8S 8D","was_split":true},"bet":3000,"ended_by":null},{"hand":{"cards":"8H 3S","was_split":true},"bet":3000,"ended_by":null}],"insurance":"none"},{"name":"Bo","bet":3000,"spots":[{"hand":{"cards":"TS 7H","was_split":false},"bet":3000,"ended_by":null}],"insurance":"none"}],"events":[{"player":"Ann","bet":3000,"chips":102000,"_type":"DealtIn"},{"player":"Bo","bet":3000,"chips":102000,"_type":"DealtIn"},{"player":"Ann","card":"8S","_type":"CardDealt"},{"player":"Bo","card":"TS","_type":"CardDealt"},{"card":"7S","_type":"DealerDrew"},{"player":"Ann","card":"8H","_type":"CardDealt"},{"player":"Bo","card":"7H","_type":"CardDealt"},{"_type":"HoleCardDealt"},{"player":"Ann","move":"split","_type":"MoveMade"},{"player":"Ann","card":"8D","_type":"CardDealt"},{"player":"Ann","card":"3S","_type":"CardDealt"}],"moves_ahead":{}},"dealer_profit":-4000,"rounds_played":1,"game":{"number":1,"first_round":1,"is_match":false,"last_round":null,"result":[]}},"people":{"members":{"Ann":{"browser":"fm9AV80_0FGhDCmcAoE9mQ","is_bot":false,"absence":0,"is_idle":false,"short_clock":null,"is_removed":false,"last_bet":3000,"present_since":0,"absent_since":0,"browser_since":0,"reads_chat_from":0,"look":{"face":"whale","colour":"green"}},"Bo":{"browser":"gm_s0DRt-Nm8p1luQpWDow","is_bot":false,"absence":0,"is_idle":false,"short_clock":null,"is_removed":false,"last_bet":3000,"present_since":1,"absent_since":0,"browser_since":1,"reads_chat_from":1,"look":{"face":"monkey","colour":"white"}}},"host":"Ann","is_host_new":false},"shuffles":{"upcoming":{"shuffle":{"secret":"e7a7024e0f935fc8b5e462e6e449cbad2e23c90cbbf6ca762dda519523e5a9cf","cut":""},"cutter":null,"is_by_host":false},"spare_secret":"b6f2ad043dd18dbe950f1a6754df417e0e2611c781acea1845114e2805f8fc81","on_the_felt":{"shuffle":{"secret":"c25bff68996ecdb5ea1a9fc7bc1be3901d969364bf584968c34153ad384da111","cut":""},"cutter":"Bo","is_by_host":false},"previous":{"round":1,"round_of_game":1,"decks":6,"shuffle":{"shuffle":{"secret":"198cf099d2c4aa3d61572d581d22e1489569584de5bdaca849056bfb841eace5","cut":""},"cutter":"Bo","is_by_host":false},"dealt":"5S TS 6S 6H 9S TH KS"}},"options":{"clock":null,"auto_deal":false,"locked":false,"paused":false,"hints":true,"title":""},"door":{"requests":[],"takeovers":[],"moved_from":[],"unanswered":[],"waiting":[]},"chat":{"lines":[]},"notice":null,"result_seen":0,"places_at_deal":{},"deadlines":{"wait for ann to decide 20010":{"at":1798796562.837013,"seconds":60}},"version":12}','c98dee1db6eaee0f74565d1b',1.79879650277299475667e+09);
CREATE TABLE rounds (
	code VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	is_graded BOOLEAN NOT NULL, 
	record TEXT NOT NULL, 
	PRIMARY KEY (code, number), 
	FOREIGN KEY(code) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "rounds" VALUES('XDAX9JA9NR',1,1,'{"format":2,"round":1,"rules":{"natural_pays":"3:2","decks":6,"order":"in-turn","seats":7,"match_rounds":null,"minimum":1000,"maximum":null,"starting_chips":100000,"hits_soft_17":false,"casino_moves":["double","split","surrender","insure"],"peeks":true,"always_draws":false,"one_chip":false},"shuffle":{"commitment":"93cf7c00c9286c0978990036261d17354790815bb4533673a35cb3298b94c264","secret":"198cf099d2c4aa3d61572d581d22e1489569584de5bdaca849056bfb841eace5","cutter":"Bo","cut":""},"dealt":"5S TS 6S 6H 9S TH KS","moves":[{"player":"Ann","move":"stand"},{"player":"Bo","move":"stand"}],"players":[{"name":"Ann","chips":100000,"bet":2000,"hands":[{"cards":"5S 6H","total":11,"bet":2000,"outcome":"dealer-bust","profit":2000}],"insurance_profit":0,"profit":2000},{"name":"Bo","chips":100000,"bet":2000,"hands":[{"cards":"TS 9S","total":19,"bet":2000,"outcome":"dealer-bust","profit":2000}],"insurance_profit":0,"profit":2000}],"dealer":{"cards":"6S TH KS","total":26,"profit":-4000}}');
CREATE TABLE seats (
	browser VARCHAR NOT NULL, 
	code VARCHAR NOT NULL, 
	PRIMARY KEY (browser, code), 
	FOREIGN KEY(code) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES('fm9AV80_0FGhDCmcAoE9mQ','XDAX9JA9NR');
INSERT INTO "seats" VALUES('gm_s0DRt-Nm8p1luQpWDow','XDAX9JA9NR');
CREATE INDEX ix_rooms_due_at ON rooms (due_at);
CREATE INDEX ix_seats_code ON seats (code);
CREATE INDEX ix_rounds_is_graded ON rounds (is_graded);
CREATE UNIQUE INDEX ix_rooms_watch_key ON rooms (watch_key);
CREATE INDEX ix_pairings_secret ON pairings (secret);
COMMIT;
