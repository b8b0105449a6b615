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
INSERT INTO "keys" VALUES('signing','a key for the sample database');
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
INSERT INTO "results" VALUES('CAMEA3X4K7',1,'Ann',100000,-100000,0,0,1,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "results" VALUES('CAMEA3X4K7',1,'Bo',2000,3000,1,0,0,1,0,NULL,NULL,NULL,NULL);
INSERT INTO "results" VALUES('CAMEA3X4K7',2,'Ann',1000,1000,1,0,0,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "results" VALUES('CAMEA3X4K7',2,'Bo',1000,-1000,0,0,1,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "results" VALUES('CAMEA3X4K7',3,'철수',3000,3000,1,0,0,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "results" VALUES('CAMEA3X4K7',4,'Ann',1000,-1000,0,0,1,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "results" VALUES('CAMEA3X4K7',4,'Bo',1000,1500,1,0,0,1,0,NULL,NULL,NULL,NULL);
INSERT INTO "results" VALUES('CAMEA3X4K7',4,'철수',1000,0,0,1,0,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "results" VALUES('CAMEA3X4K7',5,'Ann',5000,7500,1,0,0,1,0,NULL,NULL,NULL,NULL);
INSERT INTO "results" VALUES('EMPTYA3X4K',1,'Ann',1,2,1,0,0,1,0,NULL,NULL,NULL,NULL);
CREATE TABLE rooms (
	code VARCHAR NOT NULL, 
	version INTEGER NOT NULL, 
	due_at DOUBLE, 
	changed_at DOUBLE NOT NULL, 
	snapshot TEXT NOT NULL, 
	PRIMARY KEY (code)
);
INSERT INTO "rooms" VALUES('CAMEA3X4K7',28,1798749600.0,1798749000.0,'{"format":1,"table":{"rules":{"decks":1,"hits_soft_17":false,"natural_pays":"3:2","casino_moves":[],"minimum":1000,"maximum":null,"starting_chips":100000},"seats":[{"name":"Ann","chips":107500,"bought_in":100000,"bet":null,"status":"playing"},{"name":"Bo","chips":100000,"bought_in":100000,"bet":null,"status":"left"},{"name":"철수","chips":100000,"bought_in":100000,"bet":null,"status":"playing"}],"round":{"rules":{"decks":1,"hits_soft_17":false,"natural_pays":"3:2","casino_moves":[],"minimum":1000,"maximum":null,"starting_chips":100000},"shoe":"JD 4S KC 9H 3H 4C KD 8D 8H AC QH AD 5S 2H 5C TC AH 3S 3C 6S 9C 6D 6H TD 9S 2D 7C QC KH JC 8C 2C 6C 7H QS 5D 9D QD 5H 7D 2S 4D 4H JH TH 7S JS 3D","dealer":"TS 8S","players":[{"name":"Ann","bet":5000,"spots":[{"cards":"AS KS","was_split":false,"bet":5000,"ended_by":null}],"insurance":"none"}]},"dealer_profit":-7500},"members":{"Ann":{"browser":"ann","away_since":null,"last_bet":5000,"handovers":0,"is_bot":false},"Bo":{"browser":"bo","away_since":null,"last_bet":1000,"handovers":0,"is_bot":false},"철수":{"browser":"cy","away_since":null,"last_bet":1000,"handovers":0,"is_bot":false}},"host":"Ann","stand_in":null,"options":{"clock":30,"auto_deal":false,"locked":false,"paused":false,"hints":true},"decision":11,"rounds_dealt":5,"deadline":null,"claims":[[150,"철수","new",1798749600.0]],"chat":[],"notice":null,"notes":[["bo","removed"]],"cutting":{"secret":"df94b0168964ae8ad99fc3d9e6a6074f77e44e827361502c2b65df278a2d7eeb","cut":"","cutter":"철수","is_by_host":false},"log":{"cutting":{"secret":"6382bfd5984b45cdf18580196a43f349ebc7f8720603eb93f1344a4f6e4538c9","cut":"","cutter":"Bo","is_by_host":false},"dealt":"AS TS KS 8S","steps":[]},"first_round":5,"bots_due":null,"queue":[]}');
INSERT INTO "rooms" VALUES('MDRNDA3X4K',17,1798749030.0,1798749000.0,'{"format":1,"table":{"rules":{"decks":6,"hits_soft_17":false,"natural_pays":"3:2","casino_moves":["double","split","surrender","insure"],"minimum":1000,"maximum":null,"starting_chips":100000},"seats":[{"name":"Ann","chips":100000,"bought_in":100000,"bet":null,"status":"playing"},{"name":"Bo","chips":100000,"bought_in":100000,"bet":null,"status":"playing"},{"name":"Cy","chips":100000,"bought_in":100000,"bet":null,"status":"left"},{"name":"Di","chips":100000,"bought_in":100000,"bet":null,"status":"playing"}],"round":{"rules":{"decks":6,"hits_soft_17":false,"natural_pays":"3:2","casino_moves":["double","split","surrender","insure"],"minimum":1000,"maximum":null,"starting_chips":100000},"shoe":"TH 7C 9C QS 8D JH 5D KD KC JS KH 3S QC 6D JC 7H 8D AD 3C QD QH AH JC TC JH 8C 9D 3D 8D JD 7D 3D 4H TD 3H KS TD 3H 9D 6C AH KH QC KD 8C 6C 5S 7D TS 3C QH 7C KH 2D 6D 2S 8D KD JS TD 7C 9C TH JD 9S QH 4D 5C 3S 8H 5C 3D 6C AS 4H 5D AC JD 7C 3S TC 6H 7S 3C 4C 2H 8H 9S 8S 5C 8C JS 2D TC 6S 3S KH TD 4C 7H 9D 4D 4H KS 6H 5H 3C 2D 4S 6D QD 6H 9D TC JC 2H 5S 9D JD 2H 8C AH QS 2C QC 7H AD 4C 4C 6H 7D 2C 9C KD 2H 7C TC JD 2S 9H 5S KS 4C 5C JS 7H 6H TH AS TC 4S KD 2D 5S AC TD 6D KS AC TD 5H AC 6S 8S JC 6S 3D TH 9C QH 8S 5H 9C TS 4D AD KC 6H 5C 5C KC 2C 4C QS KC AH 9S 3C KC AS 2D KC AS JH 6S QD 8D 2S 4H 2C QS 7D 5H JH 2C 7S QH 5D QD 8C 3H 8D 9S 2S 6C AC 6S 3D 8C 7S 2C 9H 4S TH AD 7S QS 6D AD 2D 4S TS 3D 7H 7D 4H 9H 8H 5S 9S 2H 5H 3H 9C 4D 8H QC 6D JD JH AH 9H AD KH 9H QD 6C JC QD 3C JS 4D 3H TS KH JC 2H 4S 5D 9D KS 7S AC QH QC 5H 7C QC 3S 7H JS 8H 7D 8S TS AH TH 8S QS JH 6C 5D 5D AS 2S 4D 4H KD","dealer":"AS 7S","players":[{"name":"Ann","bet":1000,"spots":[{"cards":"8S 3H 9H","was_split":true,"bet":2000,"ended_by":"double"},{"cards":"8H KS","was_split":true,"bet":1000,"ended_by":"stand"}],"insurance":"none"},{"name":"Bo","bet":1000,"spots":[{"cards":"TS 9S","was_split":false,"bet":1000,"ended_by":"stand"}],"insurance":"taken"},{"name":"Cy","bet":1000,"spots":[{"cards":"5S 6S","was_split":false,"bet":1000,"ended_by":"stand"}],"insurance":"none"},{"name":"Di","bet":1000,"spots":[{"cards":"2S 3S 4S","was_split":false,"bet":1000,"ended_by":null}],"insurance":"none"}]},"dealer_profit":0},"members":{"Ann":{"browser":"ann","away_since":null,"last_bet":1000,"handovers":0,"is_bot":false},"Bo":{"browser":"bo","away_since":null,"last_bet":1000,"handovers":0,"is_bot":false},"Cy":{"browser":"cy","away_since":null,"last_bet":1000,"handovers":0,"is_bot":false},"Di":{"browser":"di","away_since":null,"last_bet":1000,"handovers":0,"is_bot":false}},"host":"Ann","stand_in":null,"options":{"clock":30,"auto_deal":false,"locked":false,"paused":false,"hints":true},"decision":7,"rounds_dealt":1,"deadline":1798749030.0,"claims":[],"chat":[],"notice":null,"notes":[],"cutting":{"secret":"10bc7314fee9f7a0c115d1015689bc9db375f6cc706641ba7e23c05d6b46503a","cut":"","cutter":"Di","is_by_host":false},"log":{"cutting":{"secret":"9557509782975a620799f4725c38afacda956cffb9cd8c2331d50febfc917455","cut":"","cutter":"Bo","is_by_host":false},"dealt":"8S TS 5S 2S AS 8H 9S 6S 3S 7S 3H KS 9H 4S","steps":[{"player":"Bo","move":"insure"},{"player":"Cy","move":"leave"},{"player":null,"move":"skip"},{"player":"Ann","move":"split"},{"player":"Ann","move":"double"},{"player":null,"move":"skip"},{"player":null,"move":"skip"},{"player":"Di","move":"hit"}]},"first_round":1,"bots_due":null,"queue":[]}');
INSERT INTO "rooms" VALUES('EMPTYA3X4K',4,NULL,1798749000.0,'{"format":1,"table":{"rules":{"decks":1,"hits_soft_17":false,"natural_pays":"2:1","casino_moves":[],"minimum":1,"maximum":1,"starting_chips":20},"seats":[{"name":"Ann","chips":22,"bought_in":20,"bet":null,"status":"left"}],"round":{"rules":{"decks":1,"hits_soft_17":false,"natural_pays":"2:1","casino_moves":[],"minimum":1,"maximum":1,"starting_chips":20},"shoe":"QD KC JS QH 5C 7S JC TD 4C 2D AH 9H 3C 7C 5H 5S 4D KH JH 8C 7H QS 5D 2S KD 4S 7D 8D AC TC 6H 3D 2H 6C 4H JD 8H 9C 3S 6D 9D 9S AD 3H 6S TH 2C QC","dealer":"TS 8S","players":[{"name":"Ann","bet":1,"spots":[{"cards":"AS KS","was_split":false,"bet":1,"ended_by":null}],"insurance":"none"}]},"dealer_profit":-2},"members":{"Ann":{"browser":"ann","away_since":null,"last_bet":1,"handovers":0,"is_bot":false}},"host":null,"stand_in":null,"options":{"clock":30,"auto_deal":false,"locked":false,"paused":false,"hints":false},"decision":1,"rounds_dealt":1,"deadline":null,"claims":[],"chat":[[2,"Ann","gone",null]],"notice":null,"notes":[],"cutting":{"secret":"21bf2f77ff819eea23eb44e34c56e07365e9c6e6c8afc56f87adf4e5549346fb","cut":"","cutter":null,"is_by_host":true},"log":{"cutting":{"secret":"7be8a8ac6d46c3e3f2da443349ea47d75e1f361d68b00d276ef894d004ed4cd6","cut":"","cutter":"Ann","is_by_host":true},"dealt":"AS TS KS 8S","steps":[]},"first_round":1,"bots_due":null,"queue":[]}');
CREATE TABLE rounds (
	code VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	is_graded BOOLEAN NOT NULL, 
	record TEXT NOT NULL, 
	PRIMARY KEY (code, number), 
	FOREIGN KEY(code) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "rounds" VALUES('CAMEA3X4K7',1,0,'{"format":1,"round":1,"rules":{"decks":1,"hits_soft_17":false,"natural_pays":"3:2","casino_moves":[],"minimum":1000,"maximum":null,"starting_chips":100000},"shuffle":{"commitment":"cb148063c5a4b9b9fe24df7637601fd2af133728dba507b742768e14adadca36","secret":"fe401a6ec58d1c6a6133647455335f1d93889c1d69e046747b72a6558c718be6","cutter":"Bo","cut":""},"dealt":"TS AS TH 7S KS 8S","moves":[{"player":"Ann","move":"stand"}],"players":[{"name":"Ann","chips":100000,"bet":100000,"hands":[{"cards":"TS 7S","total":17,"bet":100000,"outcome":"lower","profit":-100000}],"insurance_profit":0,"profit":-100000},{"name":"Bo","chips":100000,"bet":2000,"hands":[{"cards":"AS KS","total":21,"bet":2000,"outcome":"natural","profit":3000}],"insurance_profit":0,"profit":3000}],"dealer":{"cards":"TH 8S","total":18,"profit":97000}}');
INSERT INTO "rounds" VALUES('CAMEA3X4K7',2,0,'{"format":1,"round":2,"rules":{"decks":1,"hits_soft_17":false,"natural_pays":"3:2","casino_moves":[],"minimum":1000,"maximum":null,"starting_chips":100000},"shuffle":{"commitment":"f92dcdc86144db74ad8a20117790d29999887dc58d67c7af9c9c61bd824377c1","secret":"77fb39ebe8b38822f139b3fc679c89e86b154027fec7df0f05115945d79cc7eb","cutter":"철수","cut":""},"dealt":"TS TH TD 9S 7S 8S","moves":[{"player":null,"move":"skip"},{"player":"Bo","move":"stand"}],"players":[{"name":"Ann","chips":100000,"bet":1000,"hands":[{"cards":"TS 9S","total":19,"bet":1000,"outcome":"higher","profit":1000}],"insurance_profit":0,"profit":1000},{"name":"Bo","chips":103000,"bet":1000,"hands":[{"cards":"TH 7S","total":17,"bet":1000,"outcome":"lower","profit":-1000}],"insurance_profit":0,"profit":-1000}],"dealer":{"cards":"TD 8S","total":18,"profit":0}}');
INSERT INTO "rounds" VALUES('CAMEA3X4K7',3,0,'{"format":1,"round":3,"rules":{"decks":1,"hits_soft_17":false,"natural_pays":"3:2","casino_moves":[],"minimum":1000,"maximum":null,"starting_chips":100000},"shuffle":{"commitment":"40dfd6df0446cd3ea885c0870302589fd9e7061bb87f3fa3f0d603a7cb52ee50","secret":"6bd7f4d8b798533b056533ac6b3034b8613b9d0156216733519b44b7095f3ed8","cutter":"Bo","cut":""},"dealt":"TS TH 9S 8S","moves":[{"player":"철수","move":"stand"}],"players":[{"name":"철수","chips":100000,"bet":3000,"hands":[{"cards":"TS 9S","total":19,"bet":3000,"outcome":"higher","profit":3000}],"insurance_profit":0,"profit":3000}],"dealer":{"cards":"TH 8S","total":18,"profit":-3000}}');
INSERT INTO "rounds" VALUES('CAMEA3X4K7',4,0,'{"format":1,"round":4,"rules":{"decks":1,"hits_soft_17":false,"natural_pays":"3:2","casino_moves":[],"minimum":1000,"maximum":null,"starting_chips":100000},"shuffle":{"commitment":"3d9fd45665c4223e9f2e091344b562c36c37fc1082f3f4825fbb437bae3af51c","secret":"fd8308eb3ddd0aea2cdd3d44537ded22af9a8c7038c014e70294e927ff4ed819","cutter":"철수","cut":""},"dealt":"TS AS 9S TH 7S KS 9H 8S","moves":[{"player":"Ann","move":"stand"},{"player":"철수","move":"stand"}],"players":[{"name":"Ann","chips":100000,"bet":1000,"hands":[{"cards":"TS 7S","total":17,"bet":1000,"outcome":"lower","profit":-1000}],"insurance_profit":0,"profit":-1000},{"name":"Bo","chips":100000,"bet":1000,"hands":[{"cards":"AS KS","total":21,"bet":1000,"outcome":"natural","profit":1500}],"insurance_profit":0,"profit":1500},{"name":"철수","chips":103000,"bet":1000,"hands":[{"cards":"9S 9H","total":18,"bet":1000,"outcome":"equal","profit":0}],"insurance_profit":0,"profit":0}],"dealer":{"cards":"TH 8S","total":18,"profit":-500}}');
INSERT INTO "rounds" VALUES('CAMEA3X4K7',5,0,'{"format":1,"round":5,"rules":{"decks":1,"hits_soft_17":false,"natural_pays":"3:2","casino_moves":[],"minimum":1000,"maximum":null,"starting_chips":100000},"shuffle":{"commitment":"0141895d05dcc1930715a4b18dac81f63f4bb096f51aff29516418ce0ac6d188","secret":"6382bfd5984b45cdf18580196a43f349ebc7f8720603eb93f1344a4f6e4538c9","cutter":"Bo","cut":""},"dealt":"AS TS KS 8S","moves":[],"players":[{"name":"Ann","chips":100000,"bet":5000,"hands":[{"cards":"AS KS","total":21,"bet":5000,"outcome":"natural","profit":7500}],"insurance_profit":0,"profit":7500}],"dealer":{"cards":"TS 8S","total":18,"profit":-7500}}');
INSERT INTO "rounds" VALUES('EMPTYA3X4K',1,0,'{"format":1,"round":1,"rules":{"decks":1,"hits_soft_17":false,"natural_pays":"2:1","casino_moves":[],"minimum":1,"maximum":1,"starting_chips":20},"shuffle":{"commitment":"fe1de3480ebfa02d7df10078e99fc54c2b78a5658a898319d7b2ea20020bef2c","secret":"7be8a8ac6d46c3e3f2da443349ea47d75e1f361d68b00d276ef894d004ed4cd6","cutter":"Ann","cut":""},"dealt":"AS TS KS 8S","moves":[],"players":[{"name":"Ann","chips":20,"bet":1,"hands":[{"cards":"AS KS","total":21,"bet":1,"outcome":"natural","profit":2}],"insurance_profit":0,"profit":2}],"dealer":{"cards":"TS 8S","total":18,"profit":-2}}');
CREATE TABLE seats (
	browser VARCHAR NOT NULL, 
	code VARCHAR NOT NULL, 
	PRIMARY KEY (browser, code), 
	FOREIGN KEY(code) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES('ann','CAMEA3X4K7');
INSERT INTO "seats" VALUES('cy','CAMEA3X4K7');
INSERT INTO "seats" VALUES('ann','MDRNDA3X4K');
INSERT INTO "seats" VALUES('bo','MDRNDA3X4K');
INSERT INTO "seats" VALUES('di','MDRNDA3X4K');
CREATE INDEX ix_rooms_due_at ON rooms (due_at);
CREATE INDEX ix_seats_code ON seats (code);
CREATE INDEX ix_rounds_is_graded ON rounds (is_graded);
COMMIT;
