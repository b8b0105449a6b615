BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0002');
CREATE TABLE keys (
	purpose VARCHAR NOT NULL, 
	secret VARCHAR NOT NULL, 
	PRIMARY KEY (purpose)
);
INSERT INTO "keys" VALUES('signing','00e141456bdf7916da14adf8b572c7c5fdd2b04f49395c1f1f4af52975051445');
CREATE TABLE results (
	code VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	name VARCHAR NOT NULL, 
	stake BIGINT NOT NULL, 
	profit BIGINT NOT NULL, 
	wins INTEGER NOT NULL, 
	pushes INTEGER NOT NULL, 
	losses INTEGER NOT NULL, 
	naturals INTEGER NOT NULL, 
	busts INTEGER NOT NULL, 
	decisions INTEGER, 
	best_moves INTEGER, 
	expected DOUBLE, 
	cost DOUBLE, 
	PRIMARY KEY (code, number, name), 
	FOREIGN KEY(code) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "results" VALUES('EN7JTC4X4K',1,'Ann',1000,1500,1,0,0,1,0,NULL,NULL,NULL,NULL);
INSERT INTO "results" VALUES('EN7JTC4X4K',1,'Bo',2000,-2000,0,0,1,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "results" VALUES('EN7JTC4X4K',1,'Cy',1000,1000,1,0,0,0,0,NULL,NULL,NULL,NULL);
CREATE TABLE rooms (
	code VARCHAR NOT NULL, 
	version INTEGER NOT NULL, 
	due_at DOUBLE, 
	changed_at DOUBLE NOT NULL, 
	snapshot TEXT NOT NULL, 
	PRIMARY KEY (code)
);
INSERT INTO "rooms" VALUES('EN7JTC4X4K',21,1798749246.7014,1798748646.7014,'{"format":1,"table":{"rules":{"decks":6,"hits_soft_17":false,"natural_pays":"3:2","casino_moves":["double","split","surrender","insure"],"minimum":1000,"maximum":null,"starting_chips":100000},"seats":[{"name":"Ann","chips":101500,"bought_in":100000,"bet":null,"status":"playing"},{"name":"Bo","chips":98000,"bought_in":100000,"bet":null,"status":"playing"},{"name":"Cy","chips":101000,"bought_in":100000,"bet":null,"status":"left"},{"name":"Robo","chips":100000,"bought_in":100000,"bet":null,"status":"playing"}],"round":{"rules":{"decks":6,"hits_soft_17":false,"natural_pays":"3:2","casino_moves":["double","split","surrender","insure"],"minimum":1000,"maximum":null,"starting_chips":100000},"shoe":"9H QD 7H KH 2H 6S 3C 2H 4C AD 4C 8C 7D 9C 4S QS 5C 3H JD JS JC 5D JD 6C QD 7D 4S 7C 9D 4D 2D QS 9C 2D 8D 5D QH 7S QH 7S 5C 3H JC 4C JS QD KS KH AD 3S 4C 2H 7S 3S 6S TD TS 7C JC KH KC 2D AD QC AH KD 9D 5C 2D TH AH TD AC AC 6D 5H 7H 8D 6H AC 9S 7D 3S 5H 2C 2H JH 8S 5C AD JH 2H QS 8S TH QH 9S QS JD 4H 8D KD 6D 5H 7H 5D KD 4D QH 9H TC AH AC 2C 7D 4H AS KD QH 2S 8D QS 3C 3S 4D JC TS 3C 4H 6D AH JD KS 9S QC 3D 9C AH 5S 9H JC 6H 7C 7H 5S 8S 4S QD JS 4S 3H 7C KC KS 9C AD 2C 6S 3H 4D AS TH 5D 8D JH AS 5S 4H 6H 8C 5S TS 8H 8D JC 7S 7S TD 9C 9D 2S JD 8C 5C KS 3D 4H 9H 3C 3C TS 4S 8C TC TC QS 9H TD 8S KC 8C 9S 9C JH 7H 9S 3D QC JH 2S 8C 5D 6S 2H TH 4C TH JS 3D 6C 9D QD JD 6S 6S TC QD 8H KS 6H KD KH 6D TS 3H 6H 5S 6D 3D 3C KC KD QC KH 8S 6D JS 2D 3S QC QH TD 5D JS 2C AC 9D 2S 2D 4D 5S TD 4S KC 2C 3H 5H AH 2C 9H 3D 6H KS JH 4D TC 2S 7H 9D 7C 5H TC AS 2S 6C 6C 8H KH 4C AC 8H 6C AD KC 6C QC 7D 5H 4H 5C 7C 7D 8H AS","dealer":"AS 7S","players":[{"name":"Ann","bet":1000,"spots":[{"cards":"8S 3S","was_split":true,"bet":1000,"ended_by":null},{"cards":"8H TH","was_split":true,"bet":1000,"ended_by":null}],"insurance":"taken"},{"name":"Bo","bet":1000,"spots":[{"cards":"TS 9S","was_split":false,"bet":1000,"ended_by":null}],"insurance":"none"}]},"dealer_profit":-500},"members":{"Ann":{"browser":"UknYbZo7NJMsC4u9eB8Lxg","away_since":null,"last_bet":1000,"handovers":0,"is_bot":false},"Bo":{"browser":"7o_TNbdnLrbL0vLKzvUFig","away_since":null,"last_bet":1000,"handovers":0,"is_bot":false},"Cy":{"browser":"e2LZLvAvKct3ZZu80QvttA","away_since":null,"last_bet":1000,"handovers":0,"is_bot":false},"Robo":{"browser":null,"away_since":null,"last_bet":null,"handovers":0,"is_bot":true}},"host":"Ann","stand_in":null,"options":{"clock":null,"auto_deal":false,"locked":false,"paused":false,"hints":true},"decision":6,"rounds_dealt":2,"deadline":null,"claims":[[666,"Bo","p6bHpBvi532AsgmLumPesQ",1798749246.7014]],"chat":[[11,"Bo","안녕",null],[12,"Bo","","nice"]],"notice":null,"notes":[["e2LZLvAvKct3ZZu80QvttA","removed"]],"cutting":{"secret":"5c545d86d42d1fb6fdfa133c33a13a50f39dfb00d5ac27aeb10fb9ae16fd557a","cut":"","cutter":"Bo","is_by_host":false},"log":{"cutting":{"secret":"2a20d7456395d88a8acd7121238ec9217a19e497127609f9223a124dde98fcf1","cut":"","cutter":"Bo","is_by_host":false},"dealt":"8S TS AS 8H 9S 7S 3S TH","steps":[{"player":"Ann","move":"insure"},{"player":"Bo","move":"decline"},{"player":"Ann","move":"split"}]},"first_round":1,"bots_due":null,"queue":[]}');
CREATE TABLE rounds (
	code VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	is_graded BOOLEAN NOT NULL, 
	record TEXT NOT NULL, 
	PRIMARY KEY (code, number), 
	FOREIGN KEY(code) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "rounds" VALUES('EN7JTC4X4K',1,0,'{"format":1,"round":1,"rules":{"decks":6,"hits_soft_17":false,"natural_pays":"3:2","casino_moves":["double","split","surrender","insure"],"minimum":1000,"maximum":null,"starting_chips":100000},"shuffle":{"commitment":"41ca3701ba89c902fcdcdf9b2c02754f95b5156037ec034d46ab928e108e70df","secret":"e2eb0cfb1bfd6e09b993a84fd730f0ac5a4e92ee62681eb586288e5836b8307c","cutter":"Bo","cut":"abababababababababababababababab"},"dealt":"AS TS TH TD KS 7S 9S 8S","moves":[{"player":"Bo","move":"stand"},{"player":"Cy","move":"stand"}],"players":[{"name":"Ann","chips":100000,"bet":1000,"hands":[{"cards":"AS KS","total":21,"bet":1000,"outcome":"natural","profit":1500}],"insurance_profit":0,"profit":1500},{"name":"Bo","chips":100000,"bet":2000,"hands":[{"cards":"TS 7S","total":17,"bet":2000,"outcome":"lower","profit":-2000}],"insurance_profit":0,"profit":-2000},{"name":"Cy","chips":100000,"bet":1000,"hands":[{"cards":"TH 9S","total":19,"bet":1000,"outcome":"higher","profit":1000}],"insurance_profit":0,"profit":1000}],"dealer":{"cards":"TD 8S","total":18,"profit":-500}}');
CREATE TABLE seats (
	browser VARCHAR NOT NULL, 
	code VARCHAR NOT NULL, 
	PRIMARY KEY (browser, code), 
	FOREIGN KEY(code) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES('UknYbZo7NJMsC4u9eB8Lxg','EN7JTC4X4K');
INSERT INTO "seats" VALUES('7o_TNbdnLrbL0vLKzvUFig','EN7JTC4X4K');
CREATE INDEX ix_rooms_due_at ON rooms (due_at);
CREATE INDEX ix_seats_code ON seats (code);
CREATE INDEX ix_rounds_is_graded ON rounds (is_graded);
COMMIT;
