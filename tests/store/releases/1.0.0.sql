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
INSERT INTO "calls" VALUES('CAa7ced5c2270c7c8d8803aed6dc93f44e',4,1772470800.0,1,'{"player_id":4,"call":{"screen":"turn","hash_word":"pound","keyed_at":1772470800.0,"stirred_at":1772470800.0,"spoke_at":1772470800.0,"turn":3,"pending":"","silences":0,"keys_explained":true,"lead":[]},"started_at":1772470800.0,"outbound":false,"new_pin":false,"vouched":true,"pin_hash":null,"pin_occasion":"","step":1,"prompt":{"lines":["You have a four.","Your turn to open.","To bid, key in how many, then the face, then pound. Press one, four, pound for one four. Later, zero, pound calls Dudo on a bid that you doubt. To hear this again, press pound. For the menu, five, pound."],"listen":{"timeout":7,"count":null,"until_hash":true,"speech":false},"hints":[]},"table_id":3,"cursor":8,"minutes":1}');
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
INSERT INTO "inbox" VALUES('SM04cb6b39681743c131459a7f240c4598',1772470800.0);
INSERT INTO "inbox" VALUES('SM04f5c17183e71223e922bc6e0ff81d38',1772470800.0);
INSERT INTO "inbox" VALUES('SM0f2e7e5b9475a18e0d0851947c7072a3',1772470800.0);
INSERT INTO "inbox" VALUES('SM0faee20ddcd45062eb9209f6fe956143',1772470800.0);
INSERT INTO "inbox" VALUES('SM1bbde1a3f54051d952ceb3dc4546ca28',1772470800.0);
INSERT INTO "inbox" VALUES('SM657431719432e1bc377ceb701276bd0b',1772470800.0);
INSERT INTO "inbox" VALUES('SM6e4a5085329a670841b629d13bb25983',1772470800.0);
INSERT INTO "inbox" VALUES('SM7930841325f7fa9782f7d830fb8c8aff',1772470800.0);
INSERT INTO "inbox" VALUES('SM7ee88b266e62045bf746ab40e4c56c54',1772470800.0);
INSERT INTO "inbox" VALUES('SM8e462047689d7fe5e3f16d7c2e91df89',1772470800.0);
INSERT INTO "inbox" VALUES('SM9461cde5645e5ba7832c5d28f19ae338',1772470800.0);
INSERT INTO "inbox" VALUES('SM95770758aa6e547109e2805dbe2f3e4e',1772470800.0);
INSERT INTO "inbox" VALUES('SMb3c777275ebbbecdb7e035b7119cb66b',1772470800.0);
INSERT INTO "inbox" VALUES('SMb94f83c5998881c09bd1c6dfb64e16bd',1772470800.0);
INSERT INTO "inbox" VALUES('SMc0ba08f50f9ab510e0fed1feb0cfed18',1772470800.0);
INSERT INTO "inbox" VALUES('SMd057ea36e10e2e2310275cdbc9ac3897',1772470800.0);
INSERT INTO "inbox" VALUES('SMd19b034bcfc85f0c85f066f8457b22e5',1772470800.0);
INSERT INTO "inbox" VALUES('SMd90b6b44edc6c8e5d094f737ef5ec53c',1772470800.0);
INSERT INTO "inbox" VALUES('SMe1d1e24354976bd96ec467373183b02f',1772470800.0);
INSERT INTO "inbox" VALUES('SMf38904f1f0b6a14c1a81d8f1cdca9102',1772470800.0);
INSERT INTO "inbox" VALUES('SMf47dae4ce29ae1fa0c3102881a722234',1772470800.0);
INSERT INTO "inbox" VALUES('SMf6343837feb9d813dffcc6ddb26da4ba',1772470800.0);
INSERT INTO "inbox" VALUES('SMfd7855b5775233564cc598a80a3618ed',1772470800.0);
CREATE TABLE line (
	id INTEGER NOT NULL, 
	salt VARCHAR NOT NULL, 
	free_at DOUBLE NOT NULL, 
	heartbeat DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "line" VALUES(1,'94fe2ed6ed015676a96fbe058c8202e6',0.0,0.0);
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
INSERT INTO "outbox" VALUES(1,1,1,1772470800.0,1,0,3,NULL,'SM8fd136d4e1b92a30d474083604ebba5b',NULL,'{"after":0,"through":1,"turn":0,"deal":0,"replies":["seated"],"lessons":[],"welcome":true,"awaited":true}');
INSERT INTO "outbox" VALUES(2,2,2,1772470800.0,2,0,3,NULL,'SM846dc6e49313e01eaf920f1b8a638503',NULL,'{"after":0,"through":1,"turn":0,"deal":0,"replies":["seated"],"lessons":[],"welcome":true,"awaited":true}');
INSERT INTO "outbox" VALUES(3,3,2,1772470800.0,1,0,3,NULL,'SM029c8e2d47ffa274f7dc8739f007643d',NULL,'{"after":1,"through":2,"turn":0,"deal":0,"replies":["seated"],"lessons":[],"welcome":true,"awaited":true}');
INSERT INTO "outbox" VALUES(4,2,2,1772470800.0,1,0,3,NULL,'SM5d57e302a4e821da5411b1d3f4e3759f',NULL,'{"after":1,"through":2,"turn":0,"deal":0,"replies":[],"lessons":[],"welcome":false,"awaited":false}');
INSERT INTO "outbox" VALUES(5,2,2,1772470800.0,1,0,3,NULL,'SMd0663f00cd421a79a11d5fd3025c690d',NULL,'{"after":2,"through":2,"turn":0,"deal":0,"replies":["settings"],"lessons":[],"welcome":false,"awaited":true}');
INSERT INTO "outbox" VALUES(6,2,2,1772470800.0,1,0,3,NULL,'SMe88a8f0c9b4270494a4092c77f7476b1',NULL,'{"after":2,"through":2,"turn":0,"deal":0,"replies":["settings"],"lessons":[],"welcome":false,"awaited":true}');
INSERT INTO "outbox" VALUES(7,2,2,1772470800.0,1,0,3,NULL,'SM3ce99cdda0c83b55a652a8e4f4d4835c',NULL,'{"after":2,"through":2,"turn":0,"deal":0,"replies":["settings"],"lessons":[],"welcome":false,"awaited":true}');
INSERT INTO "outbox" VALUES(8,2,2,1772470800.0,1,0,3,NULL,'SM79ddf0001a258c3960a8ea529e98ad3d',NULL,'{"after":2,"through":6,"turn":0,"deal":0,"replies":["seats_changed"],"lessons":[],"welcome":false,"awaited":true}');
INSERT INTO "outbox" VALUES(9,2,2,1772470800.0,1,0,3,NULL,'SM27563fcbf38a62eb4293e28c5b522388',NULL,'{"after":6,"through":6,"turn":0,"deal":0,"replies":["named"],"lessons":[],"welcome":false,"awaited":true}');
INSERT INTO "outbox" VALUES(10,2,2,1772470800.0,1,0,3,NULL,'SM609aec6ac918e73ea6a93340954b993d',NULL,'{"after":6,"through":6,"turn":0,"deal":0,"replies":["named"],"lessons":[],"welcome":false,"awaited":true}');
INSERT INTO "outbox" VALUES(11,2,2,1772470800.0,1,0,3,NULL,'SMd9413382b08cd1e0a6ba239a070a7eb5',NULL,'{"after":6,"through":10,"turn":1,"deal":1,"replies":[],"lessons":[],"welcome":false,"awaited":true}');
INSERT INTO "outbox" VALUES(12,3,2,1772470800.0,1,0,3,NULL,'SM326631cc891d078a721b6ef042c4cf53',NULL,'{"after":2,"through":10,"turn":0,"deal":1,"replies":[],"lessons":[],"welcome":false,"awaited":true}');
INSERT INTO "outbox" VALUES(13,3,2,1772470800.0,1,0,3,NULL,'SMb7f238469dfc31928f2fbd8f7bc8d39d',NULL,'{"after":10,"through":10,"turn":0,"deal":0,"replies":["quiet"],"lessons":[],"welcome":false,"awaited":true}');
INSERT INTO "outbox" VALUES(14,2,2,1772470800.0,1,0,3,NULL,'SMb9391b164e4d95cd47ea52b7f9126396',NULL,'{"after":10,"through":10,"turn":0,"deal":0,"replies":["pin"],"lessons":[],"welcome":false,"awaited":true}');
INSERT INTO "outbox" VALUES(15,4,3,1772470800.0,2,0,3,NULL,'SM2e9fd991f10bba6b83a460e4c853575a',NULL,'{"after":0,"through":1,"turn":0,"deal":0,"replies":["seated"],"lessons":[],"welcome":true,"awaited":true}');
INSERT INTO "outbox" VALUES(16,5,3,1772470800.0,1,0,3,NULL,'SMd602713f583ce16c7a4ba1972b6cf2d3',NULL,'{"after":1,"through":2,"turn":0,"deal":0,"replies":["seated"],"lessons":[],"welcome":true,"awaited":true}');
INSERT INTO "outbox" VALUES(17,4,3,1772470800.0,1,0,3,NULL,'SMa86bc50c5b40b61f78c70312b625651a',NULL,'{"after":1,"through":2,"turn":0,"deal":0,"replies":[],"lessons":[],"welcome":false,"awaited":false}');
INSERT INTO "outbox" VALUES(18,4,3,1772470800.0,1,0,3,NULL,'SMe48c1fd6840b1b20b1af91dae49a4d88',NULL,'{"after":2,"through":2,"turn":0,"deal":0,"replies":["settings"],"lessons":[],"welcome":false,"awaited":true}');
INSERT INTO "outbox" VALUES(19,4,3,1772470800.0,1,0,3,NULL,'SM0354e5119db85e12058d0f3170f5dccf',NULL,'{"after":2,"through":5,"turn":1,"deal":1,"replies":[],"lessons":[],"welcome":false,"awaited":true}');
INSERT INTO "outbox" VALUES(20,5,3,1772470800.0,1,0,3,NULL,'SM565ac62950c4727970d5c53850b42507',NULL,'{"after":2,"through":5,"turn":0,"deal":1,"replies":[],"lessons":[],"welcome":false,"awaited":true}');
INSERT INTO "outbox" VALUES(21,5,3,1772470800.0,1,0,3,NULL,'SM47df629ceb866991a9639d194a616265',NULL,'{"after":5,"through":6,"turn":2,"deal":0,"replies":[],"lessons":[],"welcome":false,"awaited":true}');
INSERT INTO "outbox" VALUES(22,4,3,1772470800.0,1,0,3,NULL,'SM5b9685ef62144a0994bf348b2958aa36',NULL,'{"after":5,"through":6,"turn":0,"deal":0,"replies":[],"lessons":[],"welcome":false,"awaited":false}');
INSERT INTO "outbox" VALUES(23,4,3,1772470800.0,2,0,3,NULL,'SM07044b29f086e54738bb8e29005bd6ec',NULL,'{"after":6,"through":8,"turn":3,"deal":3,"replies":[],"lessons":[],"welcome":false,"awaited":true}');
INSERT INTO "outbox" VALUES(24,5,3,1772470800.0,1,0,3,NULL,'SM879df03504d61b8c5006a9786b427cbe',NULL,'{"after":6,"through":8,"turn":0,"deal":3,"replies":[],"lessons":[],"welcome":false,"awaited":true}');
INSERT INTO "outbox" VALUES(25,6,1,1772470800.0,1,0,3,NULL,'SM930b52dec27bd93d86f2731355388ae9',NULL,'{"after":1,"through":2,"turn":0,"deal":0,"replies":["seated"],"lessons":[],"welcome":true,"awaited":true}');
INSERT INTO "outbox" VALUES(26,1,1,1772470800.0,1,0,3,NULL,'SM8461d679c87abecf6e966435c15b84f6',NULL,'{"after":1,"through":2,"turn":0,"deal":0,"replies":[],"lessons":[],"welcome":false,"awaited":false}');
INSERT INTO "outbox" VALUES(27,1,1,1772470800.0,1,0,3,NULL,'SM758ebe6de06156d6e7f523f09f8250e0',NULL,'{"after":2,"through":3,"turn":0,"deal":0,"replies":[],"lessons":[],"welcome":false,"awaited":false}');
INSERT INTO "outbox" VALUES(28,3,2,1772470800.0,1,0,3,NULL,'SMa8c41b1582cb44950b7a3f15769c60b5',NULL,'{"after":10,"through":11,"turn":2,"deal":0,"replies":[],"lessons":[],"welcome":false,"awaited":true}');
INSERT INTO "outbox" VALUES(29,2,2,1772470800.0,1,0,3,NULL,'SMcc167e0f53960ad6f3873091b3b8d5ba',NULL,'{"after":10,"through":11,"turn":0,"deal":0,"replies":[],"lessons":[],"welcome":false,"awaited":false}');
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
INSERT INTO "players" VALUES(1,'3956ceff19edd50a0894cf5e184d95b3','+12025550101','+12025550100',1,0,0,1772470800.0,0.0,0.0,0.0,1772470800.0,1,'{"profile":{"name":"Ana","quiet":false,"texts":true,"ring":false,"unanswered":0,"pin":{"hashed":null,"failures":0,"locked_until":0.0},"record":{"games":0,"wins":0,"moves":0,"challenges":0,"challenges_right":0},"nonsense":0,"echoes":{"period":0,"amount":0},"last_act":"","last_act_at":0.0,"forget_asked_at":null,"seats":[[1,1]]},"standing":{"opted_out":false,"blocked":false,"spent":{"period":20513,"amount":52600},"spent_unproven":{"period":0,"amount":0},"segments":{"period":20514,"amount":3},"rings":{"period":0,"amount":0},"texts":{"period":0,"amount":0},"wrong_codes":{"period":0,"amount":0}},"mailbox":{"replies":["wild"],"cursor":3,"told_turn":0,"texted_turn":0,"texted_deal":0,"heard_turn":0,"rung_turn":0,"lessons":[],"welcomed":true,"told_of_thrift":false,"told_of_limit":false,"retries":0,"bounces":0}}');
INSERT INTO "players" VALUES(2,'e76392ee4d13e0af05a29ee1dc8de1bb','+12025550102','+12025550100',2,0,2,1772470800.0,1772470805.0,0.0,0.0,1772470800.0,1,'{"profile":{"name":"Ben","quiet":false,"texts":true,"ring":false,"unanswered":0,"pin":{"hashed":"03f643279925bff70ede71eaafa607ecb77782314a5ff1670eeca47d5d2dd43c","failures":0,"locked_until":0.0},"record":{"games":1,"wins":0,"moves":1,"challenges":0,"challenges_right":0},"nonsense":0,"echoes":{"period":0,"amount":0},"last_act":"Bid(quantity=1, face=6)","last_act_at":1772470800.0,"forget_asked_at":null,"seats":[[2,1]]},"standing":{"opted_out":false,"blocked":false,"spent":{"period":20513,"amount":227000},"spent_unproven":{"period":0,"amount":0},"segments":{"period":20514,"amount":12},"rings":{"period":0,"amount":0},"texts":{"period":0,"amount":0},"wrong_codes":{"period":0,"amount":0}},"mailbox":{"replies":[],"cursor":11,"told_turn":1,"texted_turn":1,"texted_deal":1,"heard_turn":0,"rung_turn":0,"lessons":[],"welcomed":true,"told_of_thrift":false,"told_of_limit":false,"retries":0,"bounces":0}}');
INSERT INTO "players" VALUES(3,'627b7f738cbec510152262da4912ea92','+12025550103','+12025550100',2,0,2,1772470800.0,1772470805.0,0.0,0.0,1772470800.0,1,'{"profile":{"name":"Carla","quiet":true,"texts":true,"ring":false,"unanswered":0,"pin":{"hashed":null,"failures":0,"locked_until":0.0},"record":{"games":1,"wins":0,"moves":1,"challenges":0,"challenges_right":0},"nonsense":0,"echoes":{"period":0,"amount":0},"last_act":"Bid(quantity=2, face=6)","last_act_at":1772470800.0,"forget_asked_at":null,"seats":[[2,2]]},"standing":{"opted_out":false,"blocked":false,"spent":{"period":20513,"amount":72900},"spent_unproven":{"period":0,"amount":0},"segments":{"period":20514,"amount":4},"rings":{"period":0,"amount":0},"texts":{"period":0,"amount":0},"wrong_codes":{"period":0,"amount":0}},"mailbox":{"replies":[],"cursor":11,"told_turn":2,"texted_turn":2,"texted_deal":1,"heard_turn":0,"rung_turn":0,"lessons":[],"welcomed":true,"told_of_thrift":false,"told_of_limit":false,"retries":0,"bounces":0}}');
INSERT INTO "players" VALUES(4,'023eda7a81d1209079344946872d8b77','+12025550104','+12025550100',3,0,3,1772470800.0,0.0,0.0,1.77247085881818175314e+09,1772470800.0,1,'{"profile":{"name":"Dev","quiet":false,"texts":true,"ring":false,"unanswered":0,"pin":{"hashed":null,"failures":0,"locked_until":0.0},"record":{"games":1,"wins":0,"moves":1,"challenges":0,"challenges_right":0},"nonsense":0,"echoes":{"period":0,"amount":0},"last_act":"Bid(quantity=4, face=6)","last_act_at":1772470800.0,"forget_asked_at":null,"seats":[[3,1]]},"standing":{"opted_out":false,"blocked":false,"spent":{"period":20513,"amount":137700},"spent_unproven":{"period":0,"amount":0},"segments":{"period":20514,"amount":8},"rings":{"period":0,"amount":0},"texts":{"period":0,"amount":0},"wrong_codes":{"period":0,"amount":0}},"mailbox":{"replies":[],"cursor":8,"told_turn":3,"texted_turn":3,"texted_deal":3,"heard_turn":3,"rung_turn":0,"lessons":[],"welcomed":true,"told_of_thrift":false,"told_of_limit":false,"retries":0,"bounces":0}}');
INSERT INTO "players" VALUES(5,'8bdd22fec5b7042264eb49f13cacc5dd','+12025550105','+12025550100',3,0,3,1772470800.0,0.0,0.0,0.0,1772470800.0,1,'{"profile":{"name":"Elena","quiet":false,"texts":true,"ring":false,"unanswered":0,"pin":{"hashed":null,"failures":0,"locked_until":0.0},"record":{"games":1,"wins":0,"moves":1,"challenges":1,"challenges_right":1},"nonsense":0,"echoes":{"period":0,"amount":0},"last_act":"Dudo()","last_act_at":1772470800.0,"forget_asked_at":null,"seats":[[3,2]]},"standing":{"opted_out":false,"blocked":false,"spent":{"period":20513,"amount":64600},"spent_unproven":{"period":0,"amount":0},"segments":{"period":20514,"amount":4},"rings":{"period":0,"amount":0},"texts":{"period":0,"amount":0},"wrong_codes":{"period":0,"amount":0}},"mailbox":{"replies":[],"cursor":8,"told_turn":2,"texted_turn":2,"texted_deal":3,"heard_turn":0,"rung_turn":0,"lessons":[],"welcomed":true,"told_of_thrift":false,"told_of_limit":false,"retries":0,"bounces":0}}');
INSERT INTO "players" VALUES(6,'7949299afa758a98486aac4d00bd2036','+12025550106','+12025550100',NULL,1,3,1772470800.0,0.0,0.0,0.0,1772470800.0,1,'{"profile":{"name":"Femi","quiet":false,"texts":false,"ring":false,"unanswered":0,"pin":{"hashed":null,"failures":0,"locked_until":0.0},"record":{"games":0,"wins":0,"moves":0,"challenges":0,"challenges_right":0},"nonsense":0,"echoes":{"period":0,"amount":0},"last_act":"","last_act_at":0.0,"forget_asked_at":null,"seats":[[1,2]]},"standing":{"opted_out":true,"blocked":false,"spent":{"period":20513,"amount":20300},"spent_unproven":{"period":0,"amount":0},"segments":{"period":20514,"amount":1},"rings":{"period":0,"amount":0},"texts":{"period":0,"amount":0},"wrong_codes":{"period":0,"amount":0}},"mailbox":{"replies":[],"cursor":0,"told_turn":0,"texted_turn":0,"texted_deal":0,"heard_turn":0,"rung_turn":0,"lessons":[],"welcomed":false,"told_of_thrift":false,"told_of_limit":false,"retries":0,"bounces":0}}');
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
INSERT INTO "tables" VALUES(1,'7311',1,'vrgatquca3t6gvmuvjvs6xik','lobby',3,1772471700.0,1772470800.0,0,1,'{"code":"7311","token":"vrgatquca3t6gvmuvjvs6xik","active_at":1772470800.0,"kept_until":0.0,"open":true,"guided":false,"phase":"lobby","house":{"rules":{"wild":true,"palifico":true,"exact":false,"ladder":false,"dice":5},"timer":null,"odds":null,"quiet":false},"seats":[{"id":1,"name":"Ana","player":1,"level":null,"old_name":null,"ready":true,"wins":0,"away":false,"missed":0,"covered":false,"seen_at":1772470800.0,"utc_offset":-18000}],"last_seat":2,"former":{"2":"Femi"},"host":1,"game":null,"last_reveal":null,"turn":{"number":0,"began_at":0.0,"prompted_at":null,"reminded_at":null,"excused_until":null,"overdue":false},"began_on":0,"dealt_on":0}');
INSERT INTO "tables" VALUES(2,'5242',NULL,'7k2cr53c43rifzobmv6mhklh','playing',12,1772470800.0,1772470800.0,58,1,'{"code":"5242","token":"7k2cr53c43rifzobmv6mhklh","active_at":1772470800.0,"kept_until":0.0,"open":false,"guided":false,"phase":"playing","house":{"rules":{"wild":true,"palifico":true,"exact":true,"ladder":false,"dice":3},"timer":3600,"odds":null,"quiet":false},"seats":[{"id":1,"name":"Ben","player":2,"level":null,"old_name":"Benjy","ready":true,"wins":0,"away":false,"missed":0,"covered":false,"seen_at":1772470800.0,"utc_offset":-18000},{"id":2,"name":"Carla","player":3,"level":null,"old_name":null,"ready":true,"wins":0,"away":false,"missed":0,"covered":false,"seen_at":1772470800.0,"utc_offset":-18000},{"id":3,"name":"MaxBot","player":null,"level":"hard","old_name":null,"ready":true,"wins":0,"away":false,"missed":0,"covered":false,"seen_at":0.0,"utc_offset":0}],"last_seat":3,"former":{},"host":1,"game":{"rules":{"wild":true,"palifico":true,"exact":true,"ladder":false,"dice":3},"secret":"b36711eb3906a7c8603d71d409e7a54d","hands":{"1":[2,4,5],"2":[1,2,3],"3":[3,5,5]},"turn":3,"round":1,"deal":1,"palifico":null,"bids":[[1,[1,6]],[2,[2,6]]]},"last_reveal":null,"turn":{"number":3,"began_at":1772470800.0,"prompted_at":null,"reminded_at":null,"excused_until":null,"overdue":false},"began_on":1,"dealt_on":1}');
INSERT INTO "tables" VALUES(3,'4578',NULL,'oyudhai2ogtsg44gezegdrrd','playing',8,1772471000.0,1772470800.0,28,1,'{"code":"4578","token":"oyudhai2ogtsg44gezegdrrd","active_at":1772470800.0,"kept_until":0.0,"open":false,"guided":false,"phase":"playing","house":{"rules":{"wild":true,"palifico":true,"exact":false,"ladder":false,"dice":2},"timer":null,"odds":null,"quiet":false},"seats":[{"id":1,"name":"Dev","player":4,"level":null,"old_name":null,"ready":true,"wins":0,"away":false,"missed":0,"covered":false,"seen_at":1772470800.0,"utc_offset":-18000},{"id":2,"name":"Elena","player":5,"level":null,"old_name":null,"ready":true,"wins":0,"away":false,"missed":0,"covered":false,"seen_at":1772470800.0,"utc_offset":-18000}],"last_seat":2,"former":{},"host":1,"game":{"rules":{"wild":true,"palifico":true,"exact":false,"ladder":false,"dice":2},"secret":"79627cc124d446183c6e4d9ea1a5a5cc","hands":{"1":[4],"2":[1,5]},"turn":1,"round":2,"deal":2,"palifico":1,"bids":[]},"last_reveal":{"round":1,"deal":1,"caller":2,"exact":false,"bids":[[1,[4,6]]],"hands":{"1":[2,5],"2":[1,5]},"wild":true,"palifico":false,"seat":1,"change":-1},"turn":{"number":3,"began_at":1772470800.0,"prompted_at":1772470800.0,"reminded_at":null,"excused_until":null,"overdue":false},"began_on":1,"dealt_on":3}');
CREATE INDEX ix_tables_deadline ON tables (deadline);
CREATE INDEX ix_players_queue ON players (urgency, waiting_since) WHERE urgency < 3;
CREATE INDEX ix_outbox_at ON outbox (at);
CREATE INDEX ix_outbox_leases ON outbox (lease_until) WHERE lease_until IS NOT NULL;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('players',6);
INSERT INTO "sqlite_sequence" VALUES('tables',3);
INSERT INTO "sqlite_sequence" VALUES('outbox',29);
COMMIT;
