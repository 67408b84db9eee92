-- The club's invitation: /play?code=7890&key=a3adebbeed
-- Cookies at the club: Ui05ly9AmDTXyRqMVlZ50jhpmEoCGLOY gZrGpobtojm3867Hb4DCC4O9iMuIY73w BIL3vMUzEjaX0zGUNjd0eR8OqXsQkiT3
-- Cookies at the heat: tn8YltJYUB_FVfQarPEPqQQG88iTfTBe y4f4bFXlEMAgYkg9IPoFOPA7ChiKL5fw O1RgpKoiIw6hHSG3J14YxnsJFbSvG3x_
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0002');
CREATE TABLE calls (
	sid VARCHAR NOT NULL, 
	player_id BIGINT NOT NULL, 
	at DOUBLE NOT NULL, 
	version INTEGER NOT NULL, 
	state TEXT NOT NULL, 
	PRIMARY KEY (sid)
);
CREATE TABLE counts (
	period INTEGER NOT NULL, 
	name VARCHAR NOT NULL, 
	amount INTEGER NOT NULL, 
	PRIMARY KEY (period, name)
)
 WITHOUT ROWID

;
INSERT INTO "counts" VALUES(0,'lobby',1);
INSERT INTO "counts" VALUES(0,'playing',3);
INSERT INTO "counts" VALUES(0,'seated',8);
CREATE TABLE events (
	table_id BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	at DOUBLE NOT NULL, 
	kind VARCHAR NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (table_id, number)
)
 WITHOUT ROWID

;
INSERT INTO "events" VALUES(1,1,1772470800.0,'Sat','{"seat":1,"heralded":true}');
INSERT INTO "events" VALUES(1,2,1772470800.0,'Sat','{"seat":2,"heralded":true}');
INSERT INTO "events" VALUES(1,3,1772470800.0,'Founded','{"seat":1}');
INSERT INTO "events" VALUES(1,4,1772470800.0,'GameDealt','{"rules":{"wild":true,"palifico":true,"exact":false,"ladder":false,"dice":5},"commitment":"3e45423a36348d8bd04617c4df5e7bd9c404b04f1c536cd96cba634d10904f87"}');
INSERT INTO "events" VALUES(1,5,1772470800.0,'RoundDealt','{"round":1,"deal":1,"counts":{"1":5,"2":5},"opener":1,"palifico":false}');
INSERT INTO "events" VALUES(2,1,1772470800.0,'Sat','{"seat":1,"heralded":true}');
INSERT INTO "events" VALUES(2,2,1772470800.0,'Sat','{"seat":2,"heralded":true}');
INSERT INTO "events" VALUES(2,3,1772470800.0,'Sat','{"seat":3,"heralded":true}');
INSERT INTO "events" VALUES(2,4,1772470800.0,'Sat','{"seat":4,"heralded":true}');
INSERT INTO "events" VALUES(2,5,1772470800.0,'Sat','{"seat":5,"heralded":true}');
INSERT INTO "events" VALUES(2,6,1772470800.0,'Sat','{"seat":6,"heralded":true}');
INSERT INTO "events" VALUES(2,7,1772470800.0,'TournamentOpened','{}');
INSERT INTO "events" VALUES(2,8,1772470800.0,'Moved','{"seat":1,"table":3}');
INSERT INTO "events" VALUES(2,9,1772470800.0,'Moved','{"seat":4,"table":3}');
INSERT INTO "events" VALUES(2,10,1772470800.0,'Moved','{"seat":6,"table":3}');
INSERT INTO "events" VALUES(2,11,1772470800.0,'Moved','{"seat":3,"table":4}');
INSERT INTO "events" VALUES(2,12,1772470800.0,'Moved','{"seat":2,"table":4}');
INSERT INTO "events" VALUES(2,13,1772470800.0,'Moved','{"seat":5,"table":4}');
INSERT INTO "events" VALUES(3,1,1772470800.0,'GameDealt','{"rules":{"wild":true,"palifico":true,"exact":false,"ladder":false,"dice":3},"commitment":"5f587622fa5094f6356774def19f8ce221a7a5bead44ff07e58ff174eae8076a"}');
INSERT INTO "events" VALUES(3,2,1772470800.0,'RoundDealt','{"round":1,"deal":1,"counts":{"1":3,"4":3,"6":3},"opener":6,"palifico":false}');
INSERT INTO "events" VALUES(3,3,1772470800.0,'HeatBegan','{}');
INSERT INTO "events" VALUES(4,1,1772470800.0,'GameDealt','{"rules":{"wild":true,"palifico":true,"exact":false,"ladder":false,"dice":3},"commitment":"01f5a4c0a32c4e6552591c5f96e6aee82b88a6d3e25c1d1ef7989b7aac0dad91"}');
INSERT INTO "events" VALUES(4,2,1772470800.0,'RoundDealt','{"round":1,"deal":1,"counts":{"3":3,"2":3,"5":3},"opener":3,"palifico":false}');
INSERT INTO "events" VALUES(4,3,1772470800.0,'HeatBegan','{}');
CREATE TABLE faults (
	route VARCHAR NOT NULL, 
	error INTEGER, 
	since DOUBLE NOT NULL, 
	retry_at DOUBLE NOT NULL, 
	by_callback BOOLEAN NOT NULL, 
	PRIMARY KEY (route)
);
CREATE TABLE games (
	table_id BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	first_event INTEGER NOT NULL, 
	last_event INTEGER, 
	ended_at DOUBLE, 
	names JSON NOT NULL, 
	PRIMARY KEY (table_id, number)
);
INSERT INTO "games" VALUES(1,1,4,NULL,NULL,'{"1": "Ana", "2": "Ben"}');
INSERT INTO "games" VALUES(3,1,1,NULL,NULL,'{"1": "Carla", "4": "Femi", "6": "Hugo"}');
INSERT INTO "games" VALUES(4,1,1,NULL,NULL,'{"3": "Elena", "2": "Dev", "5": "Grace"}');
CREATE TABLE inbox (
	sid VARCHAR NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (sid)
)
 WITHOUT ROWID

;
CREATE TABLE line (
	id INTEGER NOT NULL, 
	salt VARCHAR NOT NULL, 
	free_at DOUBLE NOT NULL, 
	heartbeat DOUBLE NOT NULL, checked_at DOUBLE DEFAULT '0' NOT NULL, jumped_from DOUBLE DEFAULT '0' NOT NULL, doubted_until DOUBLE DEFAULT '0' NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "line" VALUES(1,'a8b0b6d5798d247310a259c80f631d91',0.0,0.0,0.0,0.0,0.0);
CREATE TABLE outbox (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	player_id BIGINT NOT NULL, 
	table_id BIGINT, 
	at DOUBLE NOT NULL, 
	segments INTEGER NOT NULL, 
	ring BOOLEAN NOT NULL, 
	status INTEGER NOT NULL, 
	error INTEGER, 
	sid VARCHAR, 
	lease_until DOUBLE, 
	contents TEXT NOT NULL
);
CREATE TABLE players (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	"key" VARCHAR NOT NULL, 
	address VARCHAR, 
	via VARCHAR, 
	table_id BIGINT, 
	barred BOOLEAN NOT NULL, 
	urgency INTEGER NOT NULL, 
	waiting_since DOUBLE NOT NULL, 
	ready_at DOUBLE NOT NULL, 
	busy_until DOUBLE NOT NULL, 
	on_call_until DOUBLE NOT NULL, 
	seen_at DOUBLE NOT NULL, 
	version INTEGER NOT NULL, 
	state TEXT NOT NULL, texted_day INTEGER DEFAULT '0' NOT NULL CHECK (version > 1), texted_segments INTEGER DEFAULT '0' NOT NULL, 
	UNIQUE ("key")
);
INSERT INTO "players" VALUES(1,'guest:cd072cd8be6f9f62ac4c09c28206e7e3',NULL,NULL,1,0,3,0.0,0.0,0.0,0.0,1772470800.0,2,'{"profile":{"name":"Ana","name_asked":false,"language":"en","quiet":false,"texts":false,"guest":true,"claiming":null,"ring":false,"lapsed":false,"unanswered":0,"pin":{"hashed":null,"failures":0,"locked_until":0.0},"record":{"games":1,"wins":0,"moves":0,"challenges":0,"challenges_right":0},"nonsense":0,"standstill":0,"answers":{},"signed":[],"last_act":"","last_act_at":0.0,"wrote_at":0.0,"window_warned_at":0.0,"forget_asked_at":null,"opted_out_at":null,"seats":[[1,1]],"clubs":[1]},"usage":{"opted_out":false,"blocked":false,"blocked_as":null,"merged":false,"spent":{"period":0,"amount":0},"spent_unproven":{"period":0,"amount":0},"segments":{"period":0,"amount":0},"promised":{"period":20513,"amount":0},"promised_segments":{"period":20514,"amount":0},"refusals":{"period":0,"amount":0},"refusals_in_month":{"period":0,"amount":0},"rings":{"period":0,"amount":0},"texts":{"period":0,"amount":0},"wrong_codes":{"period":0,"amount":0},"line":{"proven":"","unproven":"","replaced":0}},"mailbox":{"replies":[],"cursor":5,"told":{"turn":1,"by":["page"],"at":1772470800.0,"heard":false,"wants_ring":false},"dealt_on":1,"lessons":[],"spoken":0,"pin_by_ring":false,"on_page":true,"welcomed":false,"told_of_web":false,"told_of_thrift":false,"told_of_limit":false,"retries":0,"bounces":0}}',0,0);
INSERT INTO "players" VALUES(2,'guest:e5c1657c78c3a967b36711eb3906a7c8',NULL,NULL,1,0,3,0.0,0.0,0.0,0.0,1772470800.0,2,'{"profile":{"name":"Ben","name_asked":false,"language":"en","quiet":false,"texts":false,"guest":true,"claiming":null,"ring":false,"lapsed":false,"unanswered":0,"pin":{"hashed":null,"failures":0,"locked_until":0.0},"record":{"games":1,"wins":0,"moves":0,"challenges":0,"challenges_right":0},"nonsense":0,"standstill":0,"answers":{},"signed":[],"last_act":"","last_act_at":0.0,"wrote_at":0.0,"window_warned_at":0.0,"forget_asked_at":null,"opted_out_at":null,"seats":[[1,2]],"clubs":[1]},"usage":{"opted_out":false,"blocked":false,"blocked_as":null,"merged":false,"spent":{"period":0,"amount":0},"spent_unproven":{"period":0,"amount":0},"segments":{"period":0,"amount":0},"promised":{"period":20513,"amount":0},"promised_segments":{"period":20514,"amount":0},"refusals":{"period":0,"amount":0},"refusals_in_month":{"period":0,"amount":0},"rings":{"period":0,"amount":0},"texts":{"period":0,"amount":0},"wrong_codes":{"period":0,"amount":0},"line":{"proven":"","unproven":"","replaced":0}},"mailbox":{"replies":[],"cursor":2,"told":{"turn":0,"by":[],"at":null,"heard":false,"wants_ring":false},"dealt_on":0,"lessons":[],"spoken":0,"pin_by_ring":false,"on_page":true,"welcomed":false,"told_of_web":false,"told_of_thrift":false,"told_of_limit":false,"retries":0,"bounces":0}}',0,0);
INSERT INTO "players" VALUES(3,'guest:af1fa95b7f86589578df43e413167ae8',NULL,NULL,NULL,0,3,0.0,0.0,0.0,0.0,1772470800.0,2,'{"profile":{"name":"Ana","name_asked":false,"language":"en","quiet":false,"texts":false,"guest":true,"claiming":[1,1],"ring":false,"lapsed":false,"unanswered":0,"pin":{"hashed":null,"failures":0,"locked_until":0.0},"record":{"games":0,"wins":0,"moves":0,"challenges":0,"challenges_right":0},"nonsense":0,"standstill":0,"answers":{},"signed":[],"last_act":"","last_act_at":0.0,"wrote_at":0.0,"window_warned_at":0.0,"forget_asked_at":null,"opted_out_at":null,"seats":[],"clubs":[]},"usage":{"opted_out":false,"blocked":false,"blocked_as":null,"merged":false,"spent":{"period":0,"amount":0},"spent_unproven":{"period":0,"amount":0},"segments":{"period":0,"amount":0},"promised":{"period":0,"amount":0},"promised_segments":{"period":0,"amount":0},"refusals":{"period":0,"amount":0},"refusals_in_month":{"period":0,"amount":0},"rings":{"period":0,"amount":0},"texts":{"period":0,"amount":0},"wrong_codes":{"period":0,"amount":0},"line":{"proven":"","unproven":"","replaced":0}},"mailbox":{"replies":[],"cursor":0,"told":{"turn":0,"by":[],"at":null,"heard":false,"wants_ring":false},"dealt_on":0,"lessons":[],"spoken":0,"pin_by_ring":false,"on_page":false,"welcomed":false,"told_of_web":false,"told_of_thrift":false,"told_of_limit":false,"retries":0,"bounces":0}}',0,0);
INSERT INTO "players" VALUES(4,'guest:d9dceb37762833811a71a72373862648',NULL,NULL,3,0,3,0.0,0.0,0.0,0.0,1772470800.0,2,'{"profile":{"name":"Carla","name_asked":false,"language":"en","quiet":false,"texts":false,"guest":true,"claiming":null,"ring":false,"lapsed":false,"unanswered":0,"pin":{"hashed":null,"failures":0,"locked_until":0.0},"record":{"games":1,"wins":0,"moves":0,"challenges":0,"challenges_right":0},"nonsense":0,"standstill":0,"answers":{},"signed":[],"last_act":"","last_act_at":0.0,"wrote_at":0.0,"window_warned_at":0.0,"forget_asked_at":null,"opted_out_at":null,"seats":[[2,1],[3,1]],"clubs":[]},"usage":{"opted_out":false,"blocked":false,"blocked_as":null,"merged":false,"spent":{"period":0,"amount":0},"spent_unproven":{"period":0,"amount":0},"segments":{"period":0,"amount":0},"promised":{"period":0,"amount":0},"promised_segments":{"period":0,"amount":0},"refusals":{"period":0,"amount":0},"refusals_in_month":{"period":0,"amount":0},"rings":{"period":0,"amount":0},"texts":{"period":0,"amount":0},"wrong_codes":{"period":0,"amount":0},"line":{"proven":"","unproven":"","replaced":0}},"mailbox":{"replies":[],"cursor":3,"told":{"turn":0,"by":[],"at":null,"heard":false,"wants_ring":false},"dealt_on":1,"lessons":[],"spoken":0,"pin_by_ring":false,"on_page":true,"welcomed":false,"told_of_web":false,"told_of_thrift":false,"told_of_limit":false,"retries":0,"bounces":0}}',0,0);
INSERT INTO "players" VALUES(5,'guest:f72e2140c304bdfc6a21e5e812175688',NULL,NULL,4,0,3,0.0,0.0,0.0,0.0,1772470800.0,2,'{"profile":{"name":"Dev","name_asked":false,"language":"en","quiet":false,"texts":false,"guest":true,"claiming":null,"ring":false,"lapsed":false,"unanswered":0,"pin":{"hashed":null,"failures":0,"locked_until":0.0},"record":{"games":1,"wins":0,"moves":0,"challenges":0,"challenges_right":0},"nonsense":0,"standstill":0,"answers":{},"signed":[],"last_act":"","last_act_at":0.0,"wrote_at":0.0,"window_warned_at":0.0,"forget_asked_at":null,"opted_out_at":null,"seats":[[2,2],[4,2]],"clubs":[]},"usage":{"opted_out":false,"blocked":false,"blocked_as":null,"merged":false,"spent":{"period":0,"amount":0},"spent_unproven":{"period":0,"amount":0},"segments":{"period":0,"amount":0},"promised":{"period":0,"amount":0},"promised_segments":{"period":0,"amount":0},"refusals":{"period":0,"amount":0},"refusals_in_month":{"period":0,"amount":0},"rings":{"period":0,"amount":0},"texts":{"period":0,"amount":0},"wrong_codes":{"period":0,"amount":0},"line":{"proven":"","unproven":"","replaced":0}},"mailbox":{"replies":[],"cursor":0,"told":{"turn":0,"by":[],"at":null,"heard":false,"wants_ring":false},"dealt_on":0,"lessons":[],"spoken":0,"pin_by_ring":false,"on_page":true,"welcomed":false,"told_of_web":false,"told_of_thrift":false,"told_of_limit":false,"retries":0,"bounces":0}}',0,0);
INSERT INTO "players" VALUES(6,'guest:35d497fb212b86b49e656acf0641169a',NULL,NULL,4,0,3,0.0,0.0,0.0,0.0,1772470800.0,2,'{"profile":{"name":"Elena","name_asked":false,"language":"en","quiet":false,"texts":false,"guest":true,"claiming":null,"ring":false,"lapsed":false,"unanswered":0,"pin":{"hashed":null,"failures":0,"locked_until":0.0},"record":{"games":1,"wins":0,"moves":0,"challenges":0,"challenges_right":0},"nonsense":0,"standstill":0,"answers":{},"signed":[],"last_act":"","last_act_at":0.0,"wrote_at":0.0,"window_warned_at":0.0,"forget_asked_at":null,"opted_out_at":null,"seats":[[2,3],[4,3]],"clubs":[]},"usage":{"opted_out":false,"blocked":false,"blocked_as":null,"merged":false,"spent":{"period":0,"amount":0},"spent_unproven":{"period":0,"amount":0},"segments":{"period":0,"amount":0},"promised":{"period":0,"amount":0},"promised_segments":{"period":0,"amount":0},"refusals":{"period":0,"amount":0},"refusals_in_month":{"period":0,"amount":0},"rings":{"period":0,"amount":0},"texts":{"period":0,"amount":0},"wrong_codes":{"period":0,"amount":0},"line":{"proven":"","unproven":"","replaced":0}},"mailbox":{"replies":[],"cursor":0,"told":{"turn":1,"by":["page"],"at":1772470800.0,"heard":false,"wants_ring":false},"dealt_on":0,"lessons":[],"spoken":0,"pin_by_ring":false,"on_page":true,"welcomed":false,"told_of_web":false,"told_of_thrift":false,"told_of_limit":false,"retries":0,"bounces":0}}',0,0);
INSERT INTO "players" VALUES(7,'guest:0b59f4e629439f25d9d4654fec8d4819',NULL,NULL,3,0,3,0.0,0.0,0.0,0.0,1772470800.0,2,'{"profile":{"name":"Femi","name_asked":false,"language":"en","quiet":false,"texts":false,"guest":true,"claiming":null,"ring":false,"lapsed":false,"unanswered":0,"pin":{"hashed":null,"failures":0,"locked_until":0.0},"record":{"games":1,"wins":0,"moves":0,"challenges":0,"challenges_right":0},"nonsense":0,"standstill":0,"answers":{},"signed":[],"last_act":"","last_act_at":0.0,"wrote_at":0.0,"window_warned_at":0.0,"forget_asked_at":null,"opted_out_at":null,"seats":[[2,4],[3,4]],"clubs":[]},"usage":{"opted_out":false,"blocked":false,"blocked_as":null,"merged":false,"spent":{"period":0,"amount":0},"spent_unproven":{"period":0,"amount":0},"segments":{"period":0,"amount":0},"promised":{"period":0,"amount":0},"promised_segments":{"period":0,"amount":0},"refusals":{"period":0,"amount":0},"refusals_in_month":{"period":0,"amount":0},"rings":{"period":0,"amount":0},"texts":{"period":0,"amount":0},"wrong_codes":{"period":0,"amount":0},"line":{"proven":"","unproven":"","replaced":0}},"mailbox":{"replies":[],"cursor":0,"told":{"turn":0,"by":[],"at":null,"heard":false,"wants_ring":false},"dealt_on":0,"lessons":[],"spoken":0,"pin_by_ring":false,"on_page":true,"welcomed":false,"told_of_web":false,"told_of_thrift":false,"told_of_limit":false,"retries":0,"bounces":0}}',0,0);
INSERT INTO "players" VALUES(8,'guest:fb40d6bab2c8e0121c441ae614a7b8d9',NULL,NULL,4,0,3,0.0,0.0,0.0,0.0,1772470800.0,2,'{"profile":{"name":"Grace","name_asked":false,"language":"en","quiet":false,"texts":false,"guest":true,"claiming":null,"ring":false,"lapsed":false,"unanswered":0,"pin":{"hashed":null,"failures":0,"locked_until":0.0},"record":{"games":1,"wins":0,"moves":0,"challenges":0,"challenges_right":0},"nonsense":0,"standstill":0,"answers":{},"signed":[],"last_act":"","last_act_at":0.0,"wrote_at":0.0,"window_warned_at":0.0,"forget_asked_at":null,"opted_out_at":null,"seats":[[2,5],[4,5]],"clubs":[]},"usage":{"opted_out":false,"blocked":false,"blocked_as":null,"merged":false,"spent":{"period":0,"amount":0},"spent_unproven":{"period":0,"amount":0},"segments":{"period":0,"amount":0},"promised":{"period":0,"amount":0},"promised_segments":{"period":0,"amount":0},"refusals":{"period":0,"amount":0},"refusals_in_month":{"period":0,"amount":0},"rings":{"period":0,"amount":0},"texts":{"period":0,"amount":0},"wrong_codes":{"period":0,"amount":0},"line":{"proven":"","unproven":"","replaced":0}},"mailbox":{"replies":[],"cursor":0,"told":{"turn":0,"by":[],"at":null,"heard":false,"wants_ring":false},"dealt_on":0,"lessons":[],"spoken":0,"pin_by_ring":false,"on_page":true,"welcomed":false,"told_of_web":false,"told_of_thrift":false,"told_of_limit":false,"retries":0,"bounces":0}}',0,0);
INSERT INTO "players" VALUES(9,'guest:2a9219af1ece87545758de781ef34f8f',NULL,NULL,3,0,3,0.0,0.0,0.0,0.0,1772470800.0,2,'{"profile":{"name":"Hugo","name_asked":false,"language":"en","quiet":false,"texts":false,"guest":true,"claiming":null,"ring":false,"lapsed":false,"unanswered":0,"pin":{"hashed":null,"failures":0,"locked_until":0.0},"record":{"games":1,"wins":0,"moves":0,"challenges":0,"challenges_right":0},"nonsense":0,"standstill":0,"answers":{},"signed":[],"last_act":"","last_act_at":0.0,"wrote_at":0.0,"window_warned_at":0.0,"forget_asked_at":null,"opted_out_at":null,"seats":[[2,6],[3,6]],"clubs":[]},"usage":{"opted_out":false,"blocked":false,"blocked_as":null,"merged":false,"spent":{"period":0,"amount":0},"spent_unproven":{"period":0,"amount":0},"segments":{"period":0,"amount":0},"promised":{"period":0,"amount":0},"promised_segments":{"period":0,"amount":0},"refusals":{"period":0,"amount":0},"refusals_in_month":{"period":0,"amount":0},"rings":{"period":0,"amount":0},"texts":{"period":0,"amount":0},"wrong_codes":{"period":0,"amount":0},"line":{"proven":"","unproven":"","replaced":0}},"mailbox":{"replies":[],"cursor":0,"told":{"turn":1,"by":["page"],"at":1772470800.0,"heard":false,"wants_ring":false},"dealt_on":0,"lessons":[],"spoken":0,"pin_by_ring":false,"on_page":true,"welcomed":false,"told_of_web":false,"told_of_thrift":false,"told_of_limit":false,"retries":0,"bounces":0}}',0,0);
INSERT INTO "players" VALUES(10,'guest:e56b11a045e54a009d49a59c7f1e5b7e',NULL,NULL,NULL,0,3,0.0,0.0,0.0,0.0,1772470800.0,2,'{"profile":{"name":"Carla","name_asked":false,"language":"en","quiet":false,"texts":false,"guest":true,"claiming":[3,1],"ring":false,"lapsed":false,"unanswered":0,"pin":{"hashed":null,"failures":0,"locked_until":0.0},"record":{"games":0,"wins":0,"moves":0,"challenges":0,"challenges_right":0},"nonsense":0,"standstill":0,"answers":{},"signed":[],"last_act":"","last_act_at":0.0,"wrote_at":0.0,"window_warned_at":0.0,"forget_asked_at":null,"opted_out_at":null,"seats":[],"clubs":[]},"usage":{"opted_out":false,"blocked":false,"blocked_as":null,"merged":false,"spent":{"period":0,"amount":0},"spent_unproven":{"period":0,"amount":0},"segments":{"period":0,"amount":0},"promised":{"period":0,"amount":0},"promised_segments":{"period":0,"amount":0},"refusals":{"period":0,"amount":0},"refusals_in_month":{"period":0,"amount":0},"rings":{"period":0,"amount":0},"texts":{"period":0,"amount":0},"wrong_codes":{"period":0,"amount":0},"line":{"proven":"","unproven":"","replaced":0}},"mailbox":{"replies":[],"cursor":0,"told":{"turn":0,"by":[],"at":null,"heard":false,"wants_ring":false},"dealt_on":0,"lessons":[],"spoken":0,"pin_by_ring":false,"on_page":false,"welcomed":false,"told_of_web":false,"told_of_thrift":false,"told_of_limit":false,"retries":0,"bounces":0}}',0,0);
CREATE TABLE sign_ins (
	"key" VARCHAR NOT NULL, 
	player_id BIGINT NOT NULL, 
	link BOOLEAN NOT NULL, 
	expires_at DOUBLE NOT NULL, 
	PRIMARY KEY ("key")
);
INSERT INTO "sign_ins" VALUES('a75825b0c31f5954bd6db817ad990cfe',1,0,1804006800.0);
INSERT INTO "sign_ins" VALUES('c2b63da5bf8978f562a1e7cee2ef3937',2,0,1804006800.0);
INSERT INTO "sign_ins" VALUES('ea94e04c5edb60bfc25a797d903d261d',3,0,1804006800.0);
INSERT INTO "sign_ins" VALUES('653d241315991f85dee763b141df5896',4,0,1804006800.0);
INSERT INTO "sign_ins" VALUES('d9f6941d43b21ef5aa8d8a6e50e37dfc',5,0,1804006800.0);
INSERT INTO "sign_ins" VALUES('3137c972b98004128ab806143b48c3b3',6,0,1804006800.0);
INSERT INTO "sign_ins" VALUES('20bd4df1a90f3f765f6de0da51c7c673',7,0,1804006800.0);
INSERT INTO "sign_ins" VALUES('1b2c0b74b66b3d3bf740bcdc50f1688a',8,0,1804006800.0);
INSERT INTO "sign_ins" VALUES('3cc33ca6620b56bb360cf850880527b8',9,0,1804006800.0);
INSERT INTO "sign_ins" VALUES('cd14b508310cec85defe01abafc4c505',10,0,1804006800.0);
CREATE TABLE spend (
	day INTEGER NOT NULL, 
	kind VARCHAR NOT NULL, 
	lane INTEGER NOT NULL, 
	units INTEGER NOT NULL, 
	micros BIGINT NOT NULL, 
	PRIMARY KEY (day, kind, lane)
)
 WITHOUT ROWID

;
CREATE TABLE tables (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	code VARCHAR, 
	open BOOLEAN, 
	token VARCHAR NOT NULL, 
	phase VARCHAR NOT NULL, 
	logged INTEGER NOT NULL, 
	deadline DOUBLE, 
	active_at DOUBLE NOT NULL, 
	expected_segments INTEGER NOT NULL, 
	version INTEGER NOT NULL, 
	state TEXT NOT NULL, revision INTEGER DEFAULT '0' NOT NULL, club BOOLEAN DEFAULT 0 NOT NULL, 
	UNIQUE (code), 
	UNIQUE (open), 
	UNIQUE (token)
);
INSERT INTO "tables" VALUES(1,'7890',NULL,'gqxv2cr2lzeef6vufd36nyuc','playing',5,1772471000.0,1772470800.0,0,2,'{"code":"7890","token":"gqxv2cr2lzeef6vufd36nyuc","active_at":1772470800.0,"kept_until":0.0,"open":false,"guided":false,"phase":"playing","house":{"rules":{"wild":true,"palifico":true,"exact":false,"ladder":false,"dice":5},"timer":null,"odds":null,"quiet":false},"seats":[{"id":1,"name":"Ana","player":1,"level":null,"old_name":null,"older_names":[],"ready":true,"sitting_out":false,"wins":0,"away":false,"missed":0,"covered":false,"seen_at":1772470800.0,"utc_offset":0,"guest":true,"claim":3,"reaction":null},{"id":2,"name":"Ben","player":2,"level":null,"old_name":null,"older_names":[],"ready":true,"sitting_out":false,"wins":0,"away":false,"missed":0,"covered":false,"seen_at":1772470800.0,"utc_offset":0,"guest":true,"claim":null,"reaction":null}],"last_seat":2,"former":{},"host":1,"reopened_at":0.0,"last_call_at":null,"paused_by":null,"game":{"rules":{"wild":true,"palifico":true,"exact":false,"ladder":false,"dice":5},"secret":"603d71d409e7a54d87bdc1f70442027a","hands":{"1":[1,2,3,4,5],"2":[2,3,4,5,6]},"mover":1,"round":1,"deal":1,"palifico":null,"bids":[]},"covered":[],"last_reveal":null,"turn":{"number":1,"began_at":1772470800.0,"prompted_at":1772470800.0,"reminded_at":null,"excused_until":null,"overdue":false,"held_up":false,"pauses":0},"guests_heralded":0,"texters":0,"began_on":1,"dealt_on":1,"fallen":[],"club":{"name":"Owls","played_at":1772470800.0,"members":[{"player":1,"name":"Ana","seats":[1],"guest":true,"left":false,"outlasted":{}},{"player":2,"name":"Ben","seats":[2],"guest":true,"left":false,"outlasted":{}}],"seasons":[],"gathered_at":null},"adjourned_at":0.0,"tournament":null,"fixture":null}',5,1);
INSERT INTO "tables" VALUES(2,'3289',NULL,'pfrhzqje2rdbqpdojwpkljom','lobby',13,1773075600.0,1772470800.0,0,2,'{"code":"3289","token":"pfrhzqje2rdbqpdojwpkljom","active_at":1772470800.0,"kept_until":0.0,"open":false,"guided":false,"phase":"lobby","house":{"rules":{"wild":true,"palifico":true,"exact":false,"ladder":false,"dice":3},"timer":60,"odds":null,"quiet":true},"seats":[{"id":1,"name":"Carla","player":4,"level":null,"old_name":null,"older_names":[],"ready":true,"sitting_out":false,"wins":0,"away":false,"missed":0,"covered":false,"seen_at":1772470800.0,"utc_offset":0,"guest":true,"claim":null,"reaction":null},{"id":2,"name":"Dev","player":5,"level":null,"old_name":null,"older_names":[],"ready":true,"sitting_out":false,"wins":0,"away":false,"missed":0,"covered":false,"seen_at":1772470800.0,"utc_offset":0,"guest":true,"claim":null,"reaction":null},{"id":3,"name":"Elena","player":6,"level":null,"old_name":null,"older_names":[],"ready":true,"sitting_out":false,"wins":0,"away":false,"missed":0,"covered":false,"seen_at":1772470800.0,"utc_offset":0,"guest":true,"claim":null,"reaction":null},{"id":4,"name":"Femi","player":7,"level":null,"old_name":null,"older_names":[],"ready":true,"sitting_out":false,"wins":0,"away":false,"missed":0,"covered":false,"seen_at":1772470800.0,"utc_offset":0,"guest":true,"claim":null,"reaction":null},{"id":5,"name":"Grace","player":8,"level":null,"old_name":null,"older_names":[],"ready":true,"sitting_out":false,"wins":0,"away":false,"missed":0,"covered":false,"seen_at":1772470800.0,"utc_offset":0,"guest":true,"claim":null,"reaction":null},{"id":6,"name":"Hugo","player":9,"level":null,"old_name":null,"older_names":[],"ready":true,"sitting_out":false,"wins":0,"away":false,"missed":0,"covered":false,"seen_at":1772470800.0,"utc_offset":0,"guest":true,"claim":null,"reaction":null}],"last_seat":6,"former":{},"host":1,"reopened_at":0.0,"last_call_at":null,"paused_by":null,"game":null,"covered":[],"last_reveal":null,"turn":{"number":1,"began_at":1772470800.0,"prompted_at":null,"reminded_at":null,"excused_until":null,"overdue":false,"held_up":false,"pauses":0},"guests_heralded":6,"texters":0,"began_on":0,"dealt_on":0,"fallen":[],"club":null,"adjourned_at":0.0,"tournament":{"rounds":3,"filler":null,"quote":{"minutes":35,"segments":0,"cents":0},"quoted_to":1,"cents_told":0,"entrants":{"1":{"player":4,"name":"Carla","left":false,"points":0,"wins":0,"met":[]},"2":{"player":5,"name":"Dev","left":false,"points":0,"wins":0,"met":[]},"3":{"player":6,"name":"Elena","left":false,"points":0,"wins":0,"met":[]},"4":{"player":7,"name":"Femi","left":false,"points":0,"wins":0,"met":[]},"5":{"player":8,"name":"Grace","left":false,"points":0,"wins":0,"met":[]},"6":{"player":9,"name":"Hugo","left":false,"points":0,"wins":0,"met":[]}},"stage":"heats","round":1,"heats":[{"table":3,"token":"xjgrntxgqmqoxjuoo6gj27xk","dice":{"1":3,"4":3,"6":3},"seated":[1,4,6],"fallen":[],"paused":false,"stalled":false,"ended_at":null,"called":false,"dismissed":false},{"table":4,"token":"cyv5hnkmbiu5huhd7debmdfl","dice":{"3":3,"2":3,"5":3},"seated":[3,2,5],"fallen":[],"paused":false,"stalled":false,"ended_at":null,"called":false,"dismissed":false}],"drawn_at":1772470800.0,"call_at":null,"next_at":null,"hurried_at":null,"champion":null},"fixture":null}',8,0);
INSERT INTO "tables" VALUES(3,'2020',NULL,'xjgrntxgqmqoxjuoo6gj27xk','playing',3,1772470840.0,1772470800.0,0,2,'{"code":"2020","token":"xjgrntxgqmqoxjuoo6gj27xk","active_at":1772470800.0,"kept_until":0.0,"open":false,"guided":false,"phase":"playing","house":{"rules":{"wild":true,"palifico":true,"exact":false,"ladder":false,"dice":3},"timer":60,"odds":null,"quiet":true},"seats":[{"id":1,"name":"Carla","player":4,"level":null,"old_name":null,"older_names":[],"ready":true,"sitting_out":false,"wins":0,"away":false,"missed":0,"covered":false,"seen_at":1772470800.0,"utc_offset":0,"guest":true,"claim":10,"reaction":null},{"id":4,"name":"Femi","player":7,"level":null,"old_name":null,"older_names":[],"ready":true,"sitting_out":false,"wins":0,"away":false,"missed":0,"covered":false,"seen_at":1772470800.0,"utc_offset":0,"guest":true,"claim":null,"reaction":null},{"id":6,"name":"Hugo","player":9,"level":null,"old_name":null,"older_names":[],"ready":true,"sitting_out":false,"wins":0,"away":false,"missed":0,"covered":false,"seen_at":1772470800.0,"utc_offset":0,"guest":true,"claim":null,"reaction":null}],"last_seat":6,"former":{},"host":0,"reopened_at":0.0,"last_call_at":null,"paused_by":null,"game":{"rules":{"wild":true,"palifico":true,"exact":false,"ladder":false,"dice":3},"secret":"135a54719ef384dd9a6e7785c39faf42","hands":{"1":[3,3,4],"4":[5,6,6],"6":[1,4,6]},"mover":6,"round":1,"deal":1,"palifico":null,"bids":[]},"covered":[],"last_reveal":null,"turn":{"number":1,"began_at":1772470800.0,"prompted_at":1772470800.0,"reminded_at":null,"excused_until":null,"overdue":false,"held_up":false,"pauses":0},"guests_heralded":0,"texters":0,"began_on":1,"dealt_on":1,"fallen":[],"club":null,"adjourned_at":0.0,"tournament":null,"fixture":{"hall":2,"code":"3289","token":"pfrhzqje2rdbqpdojwpkljom","host":1,"round":1,"rounds":3,"number":1,"entrants":6,"ranks":{}}}',2,0);
INSERT INTO "tables" VALUES(4,'7534',NULL,'cyv5hnkmbiu5huhd7debmdfl','playing',3,1772470840.0,1772470800.0,0,2,'{"code":"7534","token":"cyv5hnkmbiu5huhd7debmdfl","active_at":1772470800.0,"kept_until":0.0,"open":false,"guided":false,"phase":"playing","house":{"rules":{"wild":true,"palifico":true,"exact":false,"ladder":false,"dice":3},"timer":60,"odds":null,"quiet":true},"seats":[{"id":3,"name":"Elena","player":6,"level":null,"old_name":null,"older_names":[],"ready":true,"sitting_out":false,"wins":0,"away":false,"missed":0,"covered":false,"seen_at":1772470800.0,"utc_offset":0,"guest":true,"claim":null,"reaction":null},{"id":2,"name":"Dev","player":5,"level":null,"old_name":null,"older_names":[],"ready":true,"sitting_out":false,"wins":0,"away":false,"missed":0,"covered":false,"seen_at":1772470800.0,"utc_offset":0,"guest":true,"claim":null,"reaction":null},{"id":5,"name":"Grace","player":8,"level":null,"old_name":null,"older_names":[],"ready":true,"sitting_out":false,"wins":0,"away":false,"missed":0,"covered":false,"seen_at":1772470800.0,"utc_offset":0,"guest":true,"claim":null,"reaction":null}],"last_seat":6,"former":{},"host":0,"reopened_at":0.0,"last_call_at":null,"paused_by":null,"game":{"rules":{"wild":true,"palifico":true,"exact":false,"ladder":false,"dice":3},"secret":"a83c98033caae017ec903eb8d13710d7","hands":{"3":[2,3,4],"2":[1,3,4],"5":[1,4,5]},"mover":3,"round":1,"deal":1,"palifico":null,"bids":[]},"covered":[],"last_reveal":null,"turn":{"number":1,"began_at":1772470800.0,"prompted_at":1772470800.0,"reminded_at":null,"excused_until":null,"overdue":false,"held_up":false,"pauses":0},"guests_heralded":0,"texters":0,"began_on":1,"dealt_on":1,"fallen":[],"club":null,"adjourned_at":0.0,"tournament":null,"fixture":{"hall":2,"code":"3289","token":"pfrhzqje2rdbqpdojwpkljom","host":1,"round":1,"rounds":3,"number":2,"entrants":6,"ranks":{}}}',1,0);
CREATE TABLE turned_away (
	"key" VARCHAR NOT NULL, 
	masked VARCHAR NOT NULL, 
	region VARCHAR, 
	reason VARCHAR NOT NULL, 
	times INTEGER NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY ("key")
);
CREATE INDEX ix_tables_deadline ON tables (deadline);
CREATE INDEX ix_players_queue ON players (urgency, waiting_since) WHERE urgency < 3;
CREATE INDEX ix_outbox_at ON outbox (at);
CREATE INDEX ix_outbox_leases ON outbox (lease_until) WHERE lease_until IS NOT NULL;
CREATE INDEX ix_sign_ins_player_id ON sign_ins (player_id);
CREATE INDEX ix_players_texted ON players (texted_day, texted_segments);
CREATE INDEX ix_tables_active_at ON tables (active_at);
CREATE INDEX ix_players_on_calls ON players (on_call_until) WHERE on_call_until > 0;
CREATE INDEX ix_players_barred ON players (id) WHERE barred;
CREATE INDEX ix_outbox_failures ON outbox (error, at) WHERE status = 4;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('players',10);
INSERT INTO "sqlite_sequence" VALUES('tables',4);
COMMIT;
