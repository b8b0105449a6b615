BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0008');
CREATE TABLE facts (
	name VARCHAR NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "facts" VALUES('address','http://127.0.0.1:39947');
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
CREATE TABLE keys (
	purpose VARCHAR NOT NULL, 
	secret VARCHAR NOT NULL, 
	PRIMARY KEY (purpose)
);
INSERT INTO "keys" VALUES('signing','26c67a912808623fddd50bec58ca77f5a9c6f4a63a03025947b842d0e4db3df8');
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
INSERT INTO "pairings" VALUES('KXDMNK','7a8924c1a58fc198c8401ac7477ba77b',1.79891258340554571152e+09,'7JAP4H7HW7');
INSERT INTO "pairings" VALUES('T4NR79','0b8e6041a2a3fecdd1c922cf23a1dc90',1.79891312337556743619e+09,NULL);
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
CREATE TABLE rooms (
	code VARCHAR NOT NULL, 
	version INTEGER NOT NULL, 
	due_at DOUBLE, 
	changed_at DOUBLE NOT NULL, 
	snapshot TEXT NOT NULL, watch_key VARCHAR, played_at DOUBLE, 
	PRIMARY KEY (code)
);
INSERT INTO "rooms" VALUES('7JAP4H7HW7',5,1.79891253803709030151e+09,1.79891252303753733637e+09,'{"format":2,"code":"7JAP4H7HW7","watch_key":"4279f20df9e05749f2a000fb","table":{"rules":{"decks":1,"dealer":{"hits_soft_17":false,"peeks":false,"always_draws":true},"moves":{"casino":[],"double_on":"any","double_after_split":true,"max_hands":4,"resplit_aces":false},"natural_pays":"3:2","stakes":{"minimum":1000,"maximum":null,"starting_chips":100000,"is_one_chip":false},"order":"in-turn","seats":7,"match_rounds":null,"lasting_shoe":false,"side_bets":[]},"seats":{"everyone":[{"name":"Ann","bankroll":{"chips":100000,"bought_in":100000},"last_dealt_in":1},{"name":"Bo","bankroll":{"chips":100000,"bought_in":100000},"last_dealt_in":1}]},"round":{"number":1,"rules":{"decks":1,"dealer":{"hits_soft_17":false,"peeks":false,"always_draws":true},"moves":{"casino":[],"double_on":"any","double_after_split":true,"max_hands":4,"resplit_aces":false},"natural_pays":"3:2","stakes":{"minimum":1000,"maximum":null,"starting_chips":100000,"is_one_chip":false},"order":"in-turn","seats":7,"match_rounds":null,"lasting_shoe":false,"side_bets":[]},"shoe":{"order":"TS 9S TH 7S 9H 8S 2C 8D 6D 3S 4S 4H 5S 9D QC 6S TC 2D KH 5H 4C AH AD JH KC 8H AC 4D JC QS QH 7H 7D 6H 5C AS QD JS KD KS 9C 3D 5D 3C 7C TD 6C 3H JD 2S 2H 8C","drawn":6,"discarded":0},"dealer":{"hand":{"cards":"TH 8S","was_split":false}},"players":[{"name":"Ann","bet":1000,"spots":[{"hand":{"cards":"TS 7S","was_split":false},"bet":1000,"ended_by":null}],"insurance":"none","side_wagers":[]},{"name":"Bo","bet":1000,"spots":[{"hand":{"cards":"9S 9H","was_split":false},"bet":1000,"ended_by":null}],"insurance":"none","side_wagers":[]}],"events":[{"player":"Ann","bet":1000,"chips":100000,"_type":"DealtIn"},{"player":"Bo","bet":1000,"chips":100000,"_type":"DealtIn"},{"player":"Ann","card":"TS","_type":"CardDealt"},{"player":"Bo","card":"9S","_type":"CardDealt"},{"card":"TH","_type":"DealerDrew"},{"player":"Ann","card":"7S","_type":"CardDealt"},{"player":"Bo","card":"9H","_type":"CardDealt"},{"_type":"HoleCardDealt"}],"moves_ahead":{},"discards":""},"dealer_profit":0,"rounds_played":0,"game":{"number":1,"first_round":1,"is_match":false,"last_round":null,"result":[]}},"people":{"members":{"Ann":{"browser":"wmAneEpHT6bLT7ZDxbF5hQ","last_bet":1000,"played_with":["Bo"],"look":{"face":"whale","colour":"green"}},"Bo":{"browser":"C1RHXpUrCqHRafmFZ7dXLA","last_bet":1000,"played_with":["Ann"],"present_since":1,"browser_since":1,"reads_chat_from":1,"look":{"face":"monkey","colour":"white"}}},"host":"Ann","is_host_new":false},"shuffles":{"upcoming":{"shuffle":{"secret":"4c9ed8c598fc5b58df4665dad5051e5909f3a6732c685cd23db93116eaae8c3f","cut":""},"cutter":null,"is_by_host":false},"spare_secret":"29a855ed7371d111e19a48046eaf1b5eae7db3673256589a2685605f5d7627c9","on_the_felt":{"shuffle":{"secret":"30f14d7b68a3b49d0b2ecbe188d741b8fe9acc762fbf8383de325b2334390c31","cut":""},"cutter":"Bo","is_by_host":false},"previous":null},"options":{"clock":30,"auto_deal":false,"locked":false,"paused":false,"hints":true,"title":""},"door":{"requests":[],"takeovers":[],"moved_from":[],"unanswered":[],"waiting":[]},"chat":{"lines":[]},"seasons":{"first_games":[1],"struck":[]},"pause":{"awaited":[],"is_long":false},"just_cut_off":[],"notice":null,"result_seen":0,"places_at_deal":{},"deadlines":{"slow 10005":{"at":1798912538.0370903,"seconds":15},"turn 10005":{"at":1798912553.0370903,"seconds":30}},"version":5}','4279f20df9e05749f2a000fb',NULL);
CREATE TABLE rounds (
	code VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	is_graded BOOLEAN NOT NULL, 
	record TEXT NOT NULL, 
	PRIMARY KEY (code, number), 
	FOREIGN KEY(code) REFERENCES rooms (code) ON DELETE CASCADE
);
CREATE TABLE seats (
	browser VARCHAR NOT NULL, 
	code VARCHAR NOT NULL, 
	PRIMARY KEY (browser, code), 
	FOREIGN KEY(code) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES('C1RHXpUrCqHRafmFZ7dXLA','7JAP4H7HW7');
INSERT INTO "seats" VALUES('wmAneEpHT6bLT7ZDxbF5hQ','7JAP4H7HW7');
CREATE TABLE unseated (
	code VARCHAR NOT NULL, 
	people TEXT NOT NULL, 
	PRIMARY KEY (code), 
	FOREIGN KEY(code) REFERENCES rooms (code) ON DELETE CASCADE
);
CREATE INDEX ix_rooms_due_at ON rooms (due_at);
CREATE INDEX ix_seats_code ON seats (code);
CREATE UNIQUE INDEX ix_rooms_watch_key ON rooms (watch_key);
CREATE INDEX ix_pairings_secret ON pairings (secret);
CREATE INDEX ix_rounds_to_grade ON rounds (code, is_graded, number);
COMMIT;
