BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE calls (
	sid VARCHAR NOT NULL, 
	player_id BIGINT NOT NULL, 
	at DOUBLE NOT NULL, 
	version INTEGER NOT NULL, 
	state TEXT NOT NULL, 
	PRIMARY KEY (sid)
);
INSERT INTO "calls" VALUES('CA4812bb3dd6acb97ebbf962915fed6321',4,1772470800.0,1,'{"player_id":4,"call":{"screen":"turn","hash_word":"pound","keyed_at":1772470800.0,"stirred_at":1772470800.0,"spoke_at":1772470800.0,"turn":3,"pending":"","silences":0,"keys_explained":true,"lead":[]},"started_at":1772470800.0,"outbound":false,"new_pin":false,"vouched":true,"pin_hash":null,"pin_occasion":"","step":1,"prompt":{"lines":["You have a four.","Your turn to open.","To bid, key in how many, then the face, then pound. Press one, four, pound for one four. Later, zero, pound calls Dudo on a bid that you doubt. To hear this again, press pound. For the menu, five, pound."],"listen":{"timeout":7,"count":null,"until_hash":true,"speech":false},"hints":[]},"table_id":3,"cursor":8,"minutes":1}');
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
INSERT INTO "events" VALUES(1,1,1772470800.0,'Sat','{"seat":1}');
INSERT INTO "events" VALUES(1,2,1772470800.0,'Sat','{"seat":2}');
INSERT INTO "events" VALUES(1,3,1772470800.0,'Left','{"seat":2,"why":"left","had_dice":false}');
INSERT INTO "events" VALUES(2,1,1772470800.0,'Sat','{"seat":1}');
INSERT INTO "events" VALUES(2,2,1772470800.0,'Sat','{"seat":2}');
INSERT INTO "events" VALUES(2,3,1772470800.0,'Configured','{"seat":1,"setting":"dice","value":3}');
INSERT INTO "events" VALUES(2,4,1772470800.0,'Configured','{"seat":1,"setting":"exact","value":1}');
INSERT INTO "events" VALUES(2,5,1772470800.0,'Configured','{"seat":1,"setting":"timer","value":3600}');
INSERT INTO "events" VALUES(2,6,1772470800.0,'Sat','{"seat":3}');
INSERT INTO "events" VALUES(2,7,1772470800.0,'Renamed','{"seat":1}');
INSERT INTO "events" VALUES(2,8,1772470800.0,'Renamed','{"seat":1}');
INSERT INTO "events" VALUES(2,9,1772470800.0,'GameDealt','{"rules":{"wild":true,"palifico":true,"exact":true,"ladder":false,"dice":3},"commitment":"14e841aea04e307c7d9ce84a4bbeaf12a2db6470d09503d0b24fedaad8c6ac1c"}');
INSERT INTO "events" VALUES(2,10,1772470800.0,'RoundDealt','{"round":1,"deal":1,"counts":{"1":3,"2":3,"3":3},"opener":1,"palifico":false}');
INSERT INTO "events" VALUES(2,11,1772470800.0,'BidMade','{"seat":1,"bid":[1,6]}');
INSERT INTO "events" VALUES(2,12,1772470800.0,'BidMade','{"seat":2,"bid":[2,6]}');
INSERT INTO "events" VALUES(3,1,1772470800.0,'Sat','{"seat":1}');
INSERT INTO "events" VALUES(3,2,1772470800.0,'Sat','{"seat":2}');
INSERT INTO "events" VALUES(3,3,1772470800.0,'Configured','{"seat":1,"setting":"dice","value":2}');
INSERT INTO "events" VALUES(3,4,1772470800.0,'GameDealt','{"rules":{"wild":true,"palifico":true,"exact":false,"ladder":false,"dice":2},"commitment":"c0910d68899b291122ef701b85b2226956b7c4786b979c9f89fbc97a69ac45c2"}');
INSERT INTO "events" VALUES(3,5,1772470800.0,'RoundDealt','{"round":1,"deal":1,"counts":{"1":2,"2":2},"opener":1,"palifico":false}');
INSERT INTO "events" VALUES(3,6,1772470800.0,'BidMade','{"seat":1,"bid":[4,6]}');
INSERT INTO "events" VALUES(3,7,1772470800.0,'Revealed','{"round":1,"deal":1,"caller":2,"exact":false,"bids":[[1,[4,6]]],"hands":{"1":[2,5],"2":[1,5]},"wild":true,"palifico":false,"seat":1,"change":-1}');
INSERT INTO "events" VALUES(3,8,1772470800.0,'RoundDealt','{"round":2,"deal":2,"counts":{"1":1,"2":2},"opener":1,"palifico":true}');
CREATE TABLE inbox (
	sid VARCHAR NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (sid)
)
 WITHOUT ROWID

;
INSERT INTO "inbox" VALUES('SM0b3e2fccb5a04b64fdbd1b6b63c2e677',1772470800.0);
INSERT INTO "inbox" VALUES('SM179d0117e62029d842715c603d99a24d',1772470800.0);
INSERT INTO "inbox" VALUES('SM1b44b96c0b95b8f62b15c3dd4e4840ba',1772470800.0);
INSERT INTO "inbox" VALUES('SM1e78846545a99cf48d61385338058d05',1772470800.0);
INSERT INTO "inbox" VALUES('SM25d1de52a17f217f1cd4312ff6016c9b',1772470800.0);
INSERT INTO "inbox" VALUES('SM43e1feb03df4f8e4019506e83ee983c5',1772470800.0);
INSERT INTO "inbox" VALUES('SM52f5a021385c91d90a89da7646de84c5',1772470800.0);
INSERT INTO "inbox" VALUES('SM5f83d35746208a59775814a7cdc14444',1772470800.0);
INSERT INTO "inbox" VALUES('SM61bb2d905eb49f96c93332a3abf3fa54',1772470800.0);
INSERT INTO "inbox" VALUES('SM79893f2c94bdff88ab557423d452aed0',1772470800.0);
INSERT INTO "inbox" VALUES('SM79c23df9e4a3022498a5bef6c954bf98',1772470800.0);
INSERT INTO "inbox" VALUES('SM83b1db593fe9b8e25d4a56b6e42af471',1772470800.0);
INSERT INTO "inbox" VALUES('SM8fda6837bd0f55347f5dfc8d0a2d4fbc',1772470800.0);
INSERT INTO "inbox" VALUES('SM921c4f0fa6fd2cb503ada25b6cbde527',1772470800.0);
INSERT INTO "inbox" VALUES('SM954a2fcf93a7e1ae800bab27c6433968',1772470800.0);
INSERT INTO "inbox" VALUES('SM9ced826162c387a7e57c689593fc0ac9',1772470800.0);
INSERT INTO "inbox" VALUES('SMb258d762b657cb846258e4a6dd0627cb',1772470800.0);
INSERT INTO "inbox" VALUES('SMbfba4a5a2ae0ac9c53ee4028cb7c37ee',1772470800.0);
INSERT INTO "inbox" VALUES('SMc14c612020f89ea37965de38c892688a',1772470800.0);
INSERT INTO "inbox" VALUES('SMc42da00afcafb08b1307b193989379a6',1772470800.0);
INSERT INTO "inbox" VALUES('SMe36eee039e1cc115f1457a5551afe0c1',1772470800.0);
INSERT INTO "inbox" VALUES('SMf00a4ebdc24a8b098426a52d1935341f',1772470800.0);
INSERT INTO "inbox" VALUES('SMf22e0d2e8ab4d706fbfa3925023c3e9f',1772470800.0);
CREATE TABLE line (
	id INTEGER NOT NULL, 
	salt VARCHAR NOT NULL, 
	free_at DOUBLE NOT NULL, 
	heartbeat DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "line" VALUES(1,'7f86653d7bf2fb062441e71b37588545',0.0,0.0);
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
INSERT INTO "outbox" VALUES(1,1,1,1772470800.0,1,0,3,NULL,'SMe02cfc1c6efaa21a427c4b15aba3675a',NULL,'{"after":0,"through":1,"turn":0,"deal":0,"replies":["seated"],"lessons":[],"welcome":true,"awaited":true}');
INSERT INTO "outbox" VALUES(2,2,2,1772470800.0,2,0,3,NULL,'SMbaf380b4a88c8fc34f55e458060f3c29',NULL,'{"after":0,"through":1,"turn":0,"deal":0,"replies":["seated"],"lessons":[],"welcome":true,"awaited":true}');
INSERT INTO "outbox" VALUES(3,3,2,1772470800.0,1,0,3,NULL,'SM225a275dc5151b6ad8a7f31df8148739',NULL,'{"after":1,"through":2,"turn":0,"deal":0,"replies":["seated"],"lessons":[],"welcome":true,"awaited":true}');
INSERT INTO "outbox" VALUES(4,2,2,1772470800.0,1,0,3,NULL,'SM167517c77a7c2402051d836a178b758f',NULL,'{"after":1,"through":2,"turn":0,"deal":0,"replies":[],"lessons":[],"welcome":false,"awaited":false}');
INSERT INTO "outbox" VALUES(5,2,2,1772470800.0,1,0,3,NULL,'SM9024c9545ee0cc097d43dfd28d40a823',NULL,'{"after":2,"through":2,"turn":0,"deal":0,"replies":["settings"],"lessons":[],"welcome":false,"awaited":true}');
INSERT INTO "outbox" VALUES(6,2,2,1772470800.0,1,0,3,NULL,'SMe13e63ff2256c299b56192aafd8fc45c',NULL,'{"after":2,"through":2,"turn":0,"deal":0,"replies":["settings"],"lessons":[],"welcome":false,"awaited":true}');
INSERT INTO "outbox" VALUES(7,2,2,1772470800.0,1,0,3,NULL,'SMc74f1f8b7fbeb2f16be1125b41967475',NULL,'{"after":2,"through":2,"turn":0,"deal":0,"replies":["settings"],"lessons":[],"welcome":false,"awaited":true}');
INSERT INTO "outbox" VALUES(8,2,2,1772470800.0,1,0,3,NULL,'SM0b7e509a7dbd8d2bacc40e78c9c69d27',NULL,'{"after":2,"through":6,"turn":0,"deal":0,"replies":["seats_changed"],"lessons":[],"welcome":false,"awaited":true}');
INSERT INTO "outbox" VALUES(9,2,2,1772470800.0,1,0,3,NULL,'SMca93a0787abaf441dcefcdbc04915be5',NULL,'{"after":6,"through":6,"turn":0,"deal":0,"replies":["named"],"lessons":[],"welcome":false,"awaited":true}');
INSERT INTO "outbox" VALUES(10,2,2,1772470800.0,1,0,3,NULL,'SMcf5595d74c2b0d08303b6d4d915e3980',NULL,'{"after":6,"through":6,"turn":0,"deal":0,"replies":["named"],"lessons":[],"welcome":false,"awaited":true}');
INSERT INTO "outbox" VALUES(11,2,2,1772470800.0,1,0,3,NULL,'SM3e49c164856f69968b12331734aa83d7',NULL,'{"after":6,"through":10,"turn":1,"deal":1,"replies":[],"lessons":[],"welcome":false,"awaited":true}');
INSERT INTO "outbox" VALUES(12,3,2,1772470800.0,1,0,3,NULL,'SMca9630af5ea9ddde0823369c80e23dcf',NULL,'{"after":2,"through":10,"turn":0,"deal":1,"replies":[],"lessons":[],"welcome":false,"awaited":true}');
INSERT INTO "outbox" VALUES(13,3,2,1772470800.0,1,0,3,NULL,'SM9b739e108bc2994ccb00d4a6265098a9',NULL,'{"after":10,"through":10,"turn":0,"deal":0,"replies":["quiet"],"lessons":[],"welcome":false,"awaited":true}');
INSERT INTO "outbox" VALUES(14,2,2,1772470800.0,1,0,3,NULL,'SMbd242fd319bf81c9de360cc5aeeb2b5a',NULL,'{"after":10,"through":10,"turn":0,"deal":0,"replies":["pin"],"lessons":[],"welcome":false,"awaited":true}');
INSERT INTO "outbox" VALUES(15,4,3,1772470800.0,2,0,3,NULL,'SMb986d925b293dafc324163e935c5ad05',NULL,'{"after":0,"through":1,"turn":0,"deal":0,"replies":["seated"],"lessons":[],"welcome":true,"awaited":true}');
INSERT INTO "outbox" VALUES(16,5,3,1772470800.0,1,0,3,NULL,'SMd0fa0ca4872d43a7d8627141764e4308',NULL,'{"after":1,"through":2,"turn":0,"deal":0,"replies":["seated"],"lessons":[],"welcome":true,"awaited":true}');
INSERT INTO "outbox" VALUES(17,4,3,1772470800.0,1,0,3,NULL,'SMa828dba076caa89d5f03888b56452344',NULL,'{"after":1,"through":2,"turn":0,"deal":0,"replies":[],"lessons":[],"welcome":false,"awaited":false}');
INSERT INTO "outbox" VALUES(18,4,3,1772470800.0,1,0,3,NULL,'SM5b39dd9dd6c002f3c79baeb6ae01a436',NULL,'{"after":2,"through":2,"turn":0,"deal":0,"replies":["settings"],"lessons":[],"welcome":false,"awaited":true}');
INSERT INTO "outbox" VALUES(19,4,3,1772470800.0,1,0,3,NULL,'SM92a351a4ac6b42c6e9e2a9481f026a9c',NULL,'{"after":2,"through":5,"turn":1,"deal":1,"replies":[],"lessons":[],"welcome":false,"awaited":true}');
INSERT INTO "outbox" VALUES(20,5,3,1772470800.0,1,0,3,NULL,'SM9623bb6fda4fa1295029daaaf51a3ea8',NULL,'{"after":2,"through":5,"turn":0,"deal":1,"replies":[],"lessons":[],"welcome":false,"awaited":true}');
INSERT INTO "outbox" VALUES(21,5,3,1772470800.0,1,0,3,NULL,'SM88d3b35a041a09f4544cfca588867e0e',NULL,'{"after":5,"through":6,"turn":2,"deal":0,"replies":[],"lessons":[],"welcome":false,"awaited":true}');
INSERT INTO "outbox" VALUES(22,4,3,1772470800.0,1,0,3,NULL,'SM193d1dddecb58249ec2d2dc2ac9b017c',NULL,'{"after":5,"through":6,"turn":0,"deal":0,"replies":[],"lessons":[],"welcome":false,"awaited":false}');
INSERT INTO "outbox" VALUES(23,4,3,1772470800.0,2,0,3,NULL,'SM82b0402930774de3518fb4ebac17ac82',NULL,'{"after":6,"through":8,"turn":3,"deal":3,"replies":[],"lessons":[],"welcome":false,"awaited":true}');
INSERT INTO "outbox" VALUES(24,5,3,1772470800.0,1,0,3,NULL,'SMdc8c1353e13bcf6d2bd4bff9469ea539',NULL,'{"after":6,"through":8,"turn":0,"deal":3,"replies":[],"lessons":[],"welcome":false,"awaited":true}');
INSERT INTO "outbox" VALUES(25,6,1,1772470800.0,1,0,3,NULL,'SM8b7e9cc414b0a0d596dfb3580a06be4d',NULL,'{"after":1,"through":2,"turn":0,"deal":0,"replies":["seated"],"lessons":[],"welcome":true,"awaited":true}');
INSERT INTO "outbox" VALUES(26,1,1,1772470800.0,1,0,3,NULL,'SM0010d015b4b54cd0837c99d9a5d919e6',NULL,'{"after":1,"through":2,"turn":0,"deal":0,"replies":[],"lessons":[],"welcome":false,"awaited":false}');
INSERT INTO "outbox" VALUES(27,1,1,1772470800.0,1,0,3,NULL,'SMde8796ed45cf42c1493b9c5fa99591f8',NULL,'{"after":2,"through":3,"turn":0,"deal":0,"replies":[],"lessons":[],"welcome":false,"awaited":false}');
INSERT INTO "outbox" VALUES(28,3,2,1772470800.0,1,0,3,NULL,'SMb46d397d5b93da7b8e68b752cfa8d3d2',NULL,'{"after":10,"through":11,"turn":2,"deal":0,"replies":[],"lessons":[],"welcome":false,"awaited":true}');
INSERT INTO "outbox" VALUES(29,2,2,1772470800.0,1,0,3,NULL,'SM7eca529d8f1702f49ebac8d0931ade84',NULL,'{"after":10,"through":11,"turn":0,"deal":0,"replies":[],"lessons":[],"welcome":false,"awaited":false}');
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
	state TEXT NOT NULL, 
	UNIQUE ("key")
);
INSERT INTO "players" VALUES(1,'92eb14ebb3670e618c90b106f0b828a3','+12025550101','+12025550100',1,0,0,1772470800.0,0.0,0.0,0.0,1772470800.0,1,'{"profile":{"name":"Ana","quiet":false,"texts":true,"ring":false,"unanswered":0,"pin":{"hashed":null,"failures":0,"locked_until":0.0},"record":{"games":0,"wins":0,"moves":0,"challenges":0,"challenges_right":0},"nonsense":0,"echoes":{"period":0,"amount":0},"last_act":"","last_act_at":0.0,"forget_asked_at":null,"seats":[[1,1]]},"standing":{"opted_out":false,"blocked":false,"spent":{"period":20513,"amount":52600},"spent_unproven":{"period":0,"amount":0},"segments":{"period":20514,"amount":3},"rings":{"period":0,"amount":0},"texts":{"period":0,"amount":0},"wrong_codes":{"period":0,"amount":0}},"mailbox":{"replies":["wild"],"cursor":3,"told_turn":0,"texted_turn":0,"texted_deal":0,"rung_turn":0,"lessons":[],"welcomed":true,"told_of_limit":false,"retries":0,"bounces":0}}');
INSERT INTO "players" VALUES(2,'0eaf7141e1c4a05719ae96e95679c43d','+12025550102','+12025550100',2,0,2,1772470800.0,1772470805.0,0.0,0.0,1772470800.0,1,'{"profile":{"name":"Ben","quiet":false,"texts":true,"ring":false,"unanswered":0,"pin":{"hashed":"03f643279925bff70ede71eaafa607ecb77782314a5ff1670eeca47d5d2dd43c","failures":0,"locked_until":0.0},"record":{"games":1,"wins":0,"moves":1,"challenges":0,"challenges_right":0},"nonsense":0,"echoes":{"period":0,"amount":0},"last_act":"Bid","last_act_at":1772470800.0,"forget_asked_at":null,"seats":[[2,1]]},"standing":{"opted_out":false,"blocked":false,"spent":{"period":20513,"amount":227000},"spent_unproven":{"period":0,"amount":0},"segments":{"period":20514,"amount":12},"rings":{"period":0,"amount":0},"texts":{"period":0,"amount":0},"wrong_codes":{"period":0,"amount":0}},"mailbox":{"replies":[],"cursor":11,"told_turn":1,"texted_turn":1,"texted_deal":1,"rung_turn":0,"lessons":[],"welcomed":true,"told_of_limit":false,"retries":0,"bounces":0}}');
INSERT INTO "players" VALUES(3,'eddde6dd2b62f4276747b0255fa80547','+12025550103','+12025550100',2,0,2,1772470800.0,1772470805.0,0.0,0.0,1772470800.0,1,'{"profile":{"name":"Carla","quiet":true,"texts":true,"ring":false,"unanswered":0,"pin":{"hashed":null,"failures":0,"locked_until":0.0},"record":{"games":1,"wins":0,"moves":1,"challenges":0,"challenges_right":0},"nonsense":0,"echoes":{"period":0,"amount":0},"last_act":"Bid","last_act_at":1772470800.0,"forget_asked_at":null,"seats":[[2,2]]},"standing":{"opted_out":false,"blocked":false,"spent":{"period":20513,"amount":72900},"spent_unproven":{"period":0,"amount":0},"segments":{"period":20514,"amount":4},"rings":{"period":0,"amount":0},"texts":{"period":0,"amount":0},"wrong_codes":{"period":0,"amount":0}},"mailbox":{"replies":[],"cursor":11,"told_turn":2,"texted_turn":2,"texted_deal":1,"rung_turn":0,"lessons":[],"welcomed":true,"told_of_limit":false,"retries":0,"bounces":0}}');
INSERT INTO "players" VALUES(4,'ed711a6a07b5bd1220ab157b3e3e9218','+12025550104','+12025550100',3,0,3,1772470800.0,0.0,0.0,1.77247085881818175314e+09,1772470800.0,1,'{"profile":{"name":"Dev","quiet":false,"texts":true,"ring":false,"unanswered":0,"pin":{"hashed":null,"failures":0,"locked_until":0.0},"record":{"games":1,"wins":0,"moves":1,"challenges":0,"challenges_right":0},"nonsense":0,"echoes":{"period":0,"amount":0},"last_act":"Bid","last_act_at":1772470800.0,"forget_asked_at":null,"seats":[[3,1]]},"standing":{"opted_out":false,"blocked":false,"spent":{"period":20513,"amount":137700},"spent_unproven":{"period":0,"amount":0},"segments":{"period":20514,"amount":8},"rings":{"period":0,"amount":0},"texts":{"period":0,"amount":0},"wrong_codes":{"period":0,"amount":0}},"mailbox":{"replies":[],"cursor":8,"told_turn":3,"texted_turn":3,"texted_deal":3,"rung_turn":3,"lessons":[],"welcomed":true,"told_of_limit":false,"retries":0,"bounces":0}}');
INSERT INTO "players" VALUES(5,'c278ed94a88564cfd0d6074c132446b1','+12025550105','+12025550100',3,0,3,1772470800.0,0.0,0.0,0.0,1772470800.0,1,'{"profile":{"name":"Elena","quiet":false,"texts":true,"ring":false,"unanswered":0,"pin":{"hashed":null,"failures":0,"locked_until":0.0},"record":{"games":1,"wins":0,"moves":1,"challenges":1,"challenges_right":1},"nonsense":0,"echoes":{"period":0,"amount":0},"last_act":"Dudo","last_act_at":1772470800.0,"forget_asked_at":null,"seats":[[3,2]]},"standing":{"opted_out":false,"blocked":false,"spent":{"period":20513,"amount":64600},"spent_unproven":{"period":0,"amount":0},"segments":{"period":20514,"amount":4},"rings":{"period":0,"amount":0},"texts":{"period":0,"amount":0},"wrong_codes":{"period":0,"amount":0}},"mailbox":{"replies":[],"cursor":8,"told_turn":2,"texted_turn":2,"texted_deal":3,"rung_turn":0,"lessons":[],"welcomed":true,"told_of_limit":false,"retries":0,"bounces":0}}');
INSERT INTO "players" VALUES(6,'3be1d1f7c68bcd451728707f6bc0f32f','+12025550106','+12025550100',NULL,1,3,1772470800.0,0.0,0.0,0.0,1772470800.0,1,'{"profile":{"name":"Femi","quiet":false,"texts":false,"ring":false,"unanswered":0,"pin":{"hashed":null,"failures":0,"locked_until":0.0},"record":{"games":0,"wins":0,"moves":0,"challenges":0,"challenges_right":0},"nonsense":0,"echoes":{"period":0,"amount":0},"last_act":"","last_act_at":0.0,"forget_asked_at":null,"seats":[[1,2]]},"standing":{"opted_out":true,"blocked":false,"spent":{"period":20513,"amount":20300},"spent_unproven":{"period":0,"amount":0},"segments":{"period":20514,"amount":1},"rings":{"period":0,"amount":0},"texts":{"period":0,"amount":0},"wrong_codes":{"period":0,"amount":0}},"mailbox":{"replies":[],"cursor":0,"told_turn":0,"texted_turn":0,"texted_deal":0,"rung_turn":0,"lessons":[],"welcomed":false,"told_of_limit":false,"retries":0,"bounces":0}}');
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
INSERT INTO "spend" VALUES(20514,'call_in',0,1,8500);
INSERT INTO "spend" VALUES(20514,'text_ignored',0,1,8300);
INSERT INTO "spend" VALUES(20514,'text_in',0,22,182600);
INSERT INTO "spend" VALUES(20514,'text_out',0,32,384000);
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
	state TEXT NOT NULL, 
	UNIQUE (code), 
	UNIQUE (open), 
	UNIQUE (token)
);
INSERT INTO "tables" VALUES(1,'7311',1,'vrgatquca3t6gvmuvjvs6xik','lobby',3,1772471700.0,1772470800.0,0,1,'{"code":"7311","token":"vrgatquca3t6gvmuvjvs6xik","active_at":1772470800.0,"open":true,"guided":false,"phase":"lobby","house":{"rules":{"wild":true,"palifico":true,"exact":false,"ladder":false,"dice":5},"timer":null,"odds":null,"quiet":false},"seats":[{"id":1,"name":"Ana","player":1,"level":null,"old_name":null,"ready":true,"wins":0,"away":false,"missed":0,"covered":false,"seen_at":1772470800.0,"utc_offset":-18000}],"last_seat":2,"former":{"2":"Femi"},"host":1,"game":null,"last_reveal":null,"turn":{"number":0,"began_at":0.0,"prompted_at":null,"reminded_at":null,"excused_until":null,"overdue":false},"dealt_on":0}');
INSERT INTO "tables" VALUES(2,'5242',NULL,'7k2cr53c43rifzobmv6mhklh','playing',12,1772470800.0,1772470800.0,58,1,'{"code":"5242","token":"7k2cr53c43rifzobmv6mhklh","active_at":1772470800.0,"open":false,"guided":false,"phase":"playing","house":{"rules":{"wild":true,"palifico":true,"exact":true,"ladder":false,"dice":3},"timer":3600,"odds":null,"quiet":false},"seats":[{"id":1,"name":"Ben","player":2,"level":null,"old_name":"Benjy","ready":true,"wins":0,"away":false,"missed":0,"covered":false,"seen_at":1772470800.0,"utc_offset":-18000},{"id":2,"name":"Carla","player":3,"level":null,"old_name":null,"ready":true,"wins":0,"away":false,"missed":0,"covered":false,"seen_at":1772470800.0,"utc_offset":-18000},{"id":3,"name":"MaxBot","player":null,"level":"hard","old_name":null,"ready":true,"wins":0,"away":false,"missed":0,"covered":false,"seen_at":0.0,"utc_offset":0}],"last_seat":3,"former":{},"host":1,"game":{"rules":{"wild":true,"palifico":true,"exact":true,"ladder":false,"dice":3},"secret":"b36711eb3906a7c8603d71d409e7a54d","hands":{"1":[2,4,5],"2":[1,2,3],"3":[3,5,5]},"turn":3,"round":1,"deal":1,"palifico":null,"bids":[[1,[1,6]],[2,[2,6]]]},"last_reveal":null,"turn":{"number":3,"began_at":1772470800.0,"prompted_at":null,"reminded_at":null,"excused_until":null,"overdue":false},"dealt_on":1}');
INSERT INTO "tables" VALUES(3,'4578',NULL,'oyudhai2ogtsg44gezegdrrd','playing',8,1772471000.0,1772470800.0,28,1,'{"code":"4578","token":"oyudhai2ogtsg44gezegdrrd","active_at":1772470800.0,"open":false,"guided":false,"phase":"playing","house":{"rules":{"wild":true,"palifico":true,"exact":false,"ladder":false,"dice":2},"timer":null,"odds":null,"quiet":false},"seats":[{"id":1,"name":"Dev","player":4,"level":null,"old_name":null,"ready":true,"wins":0,"away":false,"missed":0,"covered":false,"seen_at":1772470800.0,"utc_offset":-18000},{"id":2,"name":"Elena","player":5,"level":null,"old_name":null,"ready":true,"wins":0,"away":false,"missed":0,"covered":false,"seen_at":1772470800.0,"utc_offset":-18000}],"last_seat":2,"former":{},"host":1,"game":{"rules":{"wild":true,"palifico":true,"exact":false,"ladder":false,"dice":2},"secret":"79627cc124d446183c6e4d9ea1a5a5cc","hands":{"1":[4],"2":[1,5]},"turn":1,"round":2,"deal":2,"palifico":1,"bids":[]},"last_reveal":{"round":1,"deal":1,"caller":2,"exact":false,"bids":[[1,[4,6]]],"hands":{"1":[2,5],"2":[1,5]},"wild":true,"palifico":false,"seat":1,"change":-1},"turn":{"number":3,"began_at":1772470800.0,"prompted_at":1772470800.0,"reminded_at":null,"excused_until":null,"overdue":false},"dealt_on":3}');
CREATE INDEX ix_tables_deadline ON tables (deadline);
CREATE INDEX ix_players_queue ON players (urgency, waiting_since) WHERE urgency < 3;
CREATE INDEX ix_outbox_at ON outbox (at);
CREATE INDEX ix_outbox_leases ON outbox (lease_until) WHERE lease_until IS NOT NULL;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('players',6);
INSERT INTO "sqlite_sequence" VALUES('tables',3);
INSERT INTO "sqlite_sequence" VALUES('outbox',29);
COMMIT;
