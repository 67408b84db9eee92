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
INSERT INTO "counts" VALUES(0,'lobby',0);
INSERT INTO "counts" VALUES(0,'over',0);
INSERT INTO "counts" VALUES(0,'playing',1);
INSERT INTO "counts" VALUES(0,'seated',13);
INSERT INTO "counts" VALUES(1969412,'accepted',0);
INSERT INTO "counts" VALUES(1969412,'delivered',171);
INSERT INTO "counts" VALUES(1969412,'segments',182);
INSERT INTO "counts" VALUES(1969412,'sending',0);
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
INSERT INTO "events" VALUES(1,2,1772470800.0,'Founded','{"seat":1}');
INSERT INTO "events" VALUES(1,3,1772470800.0,'Configured','{"seat":1,"setting":"dice","value":1}');
INSERT INTO "events" VALUES(1,4,1772470800.0,'Sat','{"seat":2,"heralded":true}');
INSERT INTO "events" VALUES(1,5,1772470800.0,'Sat','{"seat":3,"heralded":true}');
INSERT INTO "events" VALUES(1,6,1772470800.0,'Sat','{"seat":4,"heralded":true}');
INSERT INTO "events" VALUES(1,7,1772470800.0,'Sat','{"seat":5,"heralded":true}');
INSERT INTO "events" VALUES(1,8,1772470800.0,'GameDealt','{"rules":{"wild":true,"palifico":true,"exact":false,"ladder":false,"dice":1},"commitment":"2c2426c942bfa443babe4b8fe6ddfac23b3556f70c74efdb36e77c3de7ce34e7"}');
INSERT INTO "events" VALUES(1,9,1772470800.0,'RoundDealt','{"round":1,"deal":1,"counts":{"1":1,"2":1,"3":1,"4":1,"5":1},"opener":1,"palifico":false}');
INSERT INTO "events" VALUES(1,10,1772470800.0,'BidMade','{"seat":1,"bid":[1,3]}');
INSERT INTO "events" VALUES(1,11,1772470800.0,'BidMade','{"seat":2,"bid":[1,5]}');
INSERT INTO "events" VALUES(1,12,1772470800.0,'BidMade','{"seat":3,"bid":[1,1]}');
INSERT INTO "events" VALUES(1,13,1772470800.0,'Revealed','{"round":1,"deal":1,"caller":4,"exact":false,"bids":[[1,[1,3]],[2,[1,5]],[3,[1,1]]],"hands":{"1":[3],"2":[5],"3":[1],"4":[3],"5":[1]},"wild":true,"palifico":false,"seat":4,"change":-1,"covered":[]}');
INSERT INTO "events" VALUES(1,14,1772470800.0,'RoundDealt','{"round":2,"deal":2,"counts":{"1":1,"2":1,"3":1,"4":0,"5":1},"opener":5,"palifico":false}');
INSERT INTO "events" VALUES(1,15,1772470800.0,'BidMade','{"seat":5,"bid":[1,5]}');
INSERT INTO "events" VALUES(1,16,1772470800.0,'BidMade','{"seat":1,"bid":[1,1]}');
INSERT INTO "events" VALUES(1,17,1772470800.0,'Revealed','{"round":2,"deal":2,"caller":2,"exact":false,"bids":[[5,[1,5]],[1,[1,1]]],"hands":{"1":[1],"2":[3],"3":[3],"5":[5]},"wild":true,"palifico":false,"seat":2,"change":-1,"covered":[]}');
INSERT INTO "events" VALUES(1,18,1772470800.0,'RoundDealt','{"round":3,"deal":3,"counts":{"1":1,"2":0,"3":1,"4":0,"5":1},"opener":3,"palifico":false}');
INSERT INTO "events" VALUES(1,19,1772470800.0,'BidMade','{"seat":3,"bid":[1,5]}');
INSERT INTO "events" VALUES(1,20,1772470800.0,'BidMade','{"seat":5,"bid":[1,6]}');
INSERT INTO "events" VALUES(1,21,1772470800.0,'BidMade','{"seat":1,"bid":[2,5]}');
INSERT INTO "events" VALUES(1,22,1772470800.0,'Revealed','{"round":3,"deal":3,"caller":3,"exact":false,"bids":[[3,[1,5]],[5,[1,6]],[1,[2,5]]],"hands":{"1":[5],"3":[5],"5":[5]},"wild":true,"palifico":false,"seat":3,"change":-1,"covered":[]}');
INSERT INTO "events" VALUES(1,23,1772470800.0,'RoundDealt','{"round":4,"deal":4,"counts":{"1":1,"2":0,"3":0,"4":0,"5":1},"opener":5,"palifico":false}');
INSERT INTO "events" VALUES(1,24,1772470800.0,'BidMade','{"seat":5,"bid":[1,3]}');
INSERT INTO "events" VALUES(1,25,1772470800.0,'BidMade','{"seat":1,"bid":[1,4]}');
INSERT INTO "events" VALUES(1,26,1772470800.0,'Revealed','{"round":4,"deal":4,"caller":5,"exact":false,"bids":[[5,[1,3]],[1,[1,4]]],"hands":{"1":[3],"5":[3]},"wild":true,"palifico":false,"seat":1,"change":-1,"covered":[]}');
INSERT INTO "events" VALUES(1,27,1772470800.0,'GameWon','{"seat":5,"secret":"3a5e4842fab428f762e6e282e5c1657c"}');
INSERT INTO "events" VALUES(1,28,1772470800.0,'Sat','{"seat":6,"heralded":true}');
INSERT INTO "events" VALUES(1,29,1772470800.0,'Sat','{"seat":7,"heralded":true}');
INSERT INTO "events" VALUES(1,30,1772470800.0,'Sat','{"seat":8,"heralded":true}');
INSERT INTO "events" VALUES(1,31,1772470800.0,'Sat','{"seat":9,"heralded":true}');
INSERT INTO "events" VALUES(1,32,1772470800.0,'Reopened','{"seat":1}');
INSERT INTO "events" VALUES(1,33,1772470800.0,'GameDealt','{"rules":{"wild":true,"palifico":true,"exact":false,"ladder":false,"dice":1},"commitment":"8c7bb77a4d31d5d81655547295725a5aaf1629bd61e3b35232bcde6427358b82"}');
INSERT INTO "events" VALUES(1,34,1772470800.0,'RoundDealt','{"round":1,"deal":1,"counts":{"1":1,"6":1,"7":1,"8":1,"9":1},"opener":1,"palifico":false}');
INSERT INTO "events" VALUES(1,35,1772470800.0,'BidMade','{"seat":1,"bid":[1,6]}');
INSERT INTO "events" VALUES(1,36,1772470800.0,'BidMade','{"seat":6,"bid":[2,4]}');
INSERT INTO "events" VALUES(1,37,1772470800.0,'BidMade','{"seat":7,"bid":[2,6]}');
INSERT INTO "events" VALUES(1,38,1772470800.0,'BidMade','{"seat":8,"bid":[1,1]}');
INSERT INTO "events" VALUES(1,39,1772470800.0,'BidMade','{"seat":9,"bid":[2,1]}');
INSERT INTO "events" VALUES(1,40,1772470800.0,'Revealed','{"round":1,"deal":1,"caller":1,"exact":false,"bids":[[1,[1,6]],[6,[2,4]],[7,[2,6]],[8,[1,1]],[9,[2,1]]],"hands":{"1":[6],"6":[4],"7":[6],"8":[6],"9":[1]},"wild":true,"palifico":false,"seat":9,"change":-1,"covered":[]}');
INSERT INTO "events" VALUES(1,41,1772470800.0,'RoundDealt','{"round":2,"deal":2,"counts":{"1":1,"6":1,"7":1,"8":1,"9":0},"opener":1,"palifico":false}');
INSERT INTO "events" VALUES(1,42,1772470800.0,'BidMade','{"seat":1,"bid":[1,4]}');
INSERT INTO "events" VALUES(1,43,1772470800.0,'BidMade','{"seat":6,"bid":[1,1]}');
INSERT INTO "events" VALUES(1,44,1772470800.0,'Revealed','{"round":2,"deal":2,"caller":7,"exact":false,"bids":[[1,[1,4]],[6,[1,1]]],"hands":{"1":[4],"6":[1],"7":[3],"8":[2]},"wild":true,"palifico":false,"seat":7,"change":-1,"covered":[]}');
INSERT INTO "events" VALUES(1,45,1772470800.0,'RoundDealt','{"round":3,"deal":3,"counts":{"1":1,"6":1,"7":0,"8":1,"9":0},"opener":8,"palifico":false}');
INSERT INTO "events" VALUES(1,46,1772470800.0,'BidMade','{"seat":8,"bid":[1,6]}');
INSERT INTO "events" VALUES(1,47,1772470800.0,'BidMade','{"seat":1,"bid":[2,5]}');
INSERT INTO "events" VALUES(1,48,1772470800.0,'Revealed','{"round":3,"deal":3,"caller":6,"exact":false,"bids":[[8,[1,6]],[1,[2,5]]],"hands":{"1":[5],"6":[6],"8":[6]},"wild":true,"palifico":false,"seat":1,"change":-1,"covered":[]}');
INSERT INTO "events" VALUES(1,49,1772470800.0,'RoundDealt','{"round":4,"deal":4,"counts":{"1":0,"6":1,"7":0,"8":1,"9":0},"opener":6,"palifico":false}');
INSERT INTO "events" VALUES(1,50,1772470800.0,'BidMade','{"seat":6,"bid":[1,5]}');
INSERT INTO "events" VALUES(1,51,1772470800.0,'Revealed','{"round":4,"deal":4,"caller":8,"exact":false,"bids":[[6,[1,5]]],"hands":{"6":[5],"8":[2]},"wild":true,"palifico":false,"seat":8,"change":-1,"covered":[]}');
INSERT INTO "events" VALUES(1,52,1772470800.0,'GameWon','{"seat":6,"secret":"78c3a967b36711eb3906a7c8603d71d4"}');
INSERT INTO "events" VALUES(1,53,1772470800.0,'Sat','{"seat":10,"heralded":true}');
INSERT INTO "events" VALUES(1,54,1772470800.0,'Sat','{"seat":11,"heralded":true}');
INSERT INTO "events" VALUES(1,55,1772470800.0,'Sat','{"seat":12,"heralded":true}');
INSERT INTO "events" VALUES(1,56,1772470800.0,'Sat','{"seat":13,"heralded":true}');
INSERT INTO "events" VALUES(1,57,1772470800.0,'Reopened','{"seat":1}');
INSERT INTO "events" VALUES(1,58,1772470800.0,'GameDealt','{"rules":{"wild":true,"palifico":true,"exact":false,"ladder":false,"dice":1},"commitment":"22f485b1960cebfc353e77837c020b8bb8d9a14a31b87c1a2c3bfe0e0ac5042e"}');
INSERT INTO "events" VALUES(1,59,1772470800.0,'RoundDealt','{"round":1,"deal":1,"counts":{"1":1,"10":1,"11":1,"12":1,"13":1},"opener":12,"palifico":false}');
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
INSERT INTO "games" VALUES(1,1,8,27,1772470800.0,'{"1": "Ana", "2": "Ben", "3": "Carla", "4": "Dev", "5": "Elena"}');
INSERT INTO "games" VALUES(1,2,33,52,1772470800.0,'{"1": "Ana", "6": "Femi", "7": "Grace", "8": "Hugo", "9": "Anala"}');
INSERT INTO "games" VALUES(1,3,58,NULL,NULL,'{"1": "Ana", "10": "Benla", "11": "Carlala", "12": "Devla", "13": "Elenala"}');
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
INSERT INTO "line" VALUES(1,'cc69e5b54794d13120cb373e63ae16d5',0.0,0.0,0.0,0.0,0.0);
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
INSERT INTO "players" VALUES(1,'0534a6f49d221eb5c6eb56190e79f70b','+12025550101','+12025550100',1,0,3,1772470800.0,0.0,0.0,0.0,1772470800.0,2,'{"profile":{"name":"Ana","name_asked":false,"language":null,"quiet":false,"texts":true,"guest":false,"claiming":null,"ring":false,"lapsed":false,"unanswered":0,"pin":{"hashed":null,"failures":0,"locked_until":0.0},"record":{"games":3,"wins":0,"moves":8,"challenges":1,"challenges_right":1},"nonsense":0,"standstill":0,"answers":{},"signed":[],"last_act":"Bid(quantity=2, face=5)","last_act_at":1772470800.0,"wrote_at":0.0,"window_warned_at":0.0,"forget_asked_at":null,"opted_out_at":null,"seats":[[1,1]],"clubs":[1]},"usage":{"opted_out":false,"blocked":false,"blocked_as":null,"merged":true,"spent":{"period":20513,"amount":624800},"spent_unproven":{"period":0,"amount":0},"segments":{"period":20514,"amount":41},"promised":{"period":20513,"amount":1134750},"promised_segments":{"period":20514,"amount":79},"refusals":{"period":0,"amount":0},"refusals_in_month":{"period":0,"amount":0},"rings":{"period":0,"amount":0},"texts":{"period":0,"amount":0},"wrong_codes":{"period":0,"amount":0},"line":{"proven":"","unproven":"","replaced":0}},"mailbox":{"replies":[],"cursor":59,"told":{"turn":26,"by":["text"],"at":1772470800.0,"heard":false,"wants_ring":false},"dealt_on":31,"lessons":[],"spoken":0,"pin_by_ring":false,"on_page":false,"welcomed":true,"told_of_web":true,"told_of_thrift":false,"told_of_limit":false,"retries":0,"bounces":0}}',20514,41);
INSERT INTO "players" VALUES(2,'784033f5f7ba55b00dd382aabd494d4d','+12025550102','+12025550100',1,0,3,1772470800.0,0.0,0.0,0.0,1772470800.0,2,'{"profile":{"name":"Ben","name_asked":false,"language":null,"quiet":false,"texts":true,"guest":false,"claiming":null,"ring":false,"lapsed":false,"unanswered":0,"pin":{"hashed":null,"failures":0,"locked_until":0.0},"record":{"games":1,"wins":0,"moves":2,"challenges":1,"challenges_right":0},"nonsense":0,"standstill":0,"answers":{},"signed":[],"last_act":"Dudo()","last_act_at":1772470800.0,"wrote_at":0.0,"window_warned_at":0.0,"forget_asked_at":null,"opted_out_at":null,"seats":[[1,2]],"clubs":[1]},"usage":{"opted_out":false,"blocked":false,"blocked_as":null,"merged":true,"spent":{"period":20513,"amount":168900},"spent_unproven":{"period":0,"amount":0},"segments":{"period":20514,"amount":12},"promised":{"period":20513,"amount":550550},"promised_segments":{"period":20514,"amount":40},"refusals":{"period":0,"amount":0},"refusals_in_month":{"period":0,"amount":0},"rings":{"period":0,"amount":0},"texts":{"period":0,"amount":0},"wrong_codes":{"period":0,"amount":0},"line":{"proven":"","unproven":"","replaced":0}},"mailbox":{"replies":[],"cursor":32,"told":{"turn":7,"by":["text"],"at":1772470800.0,"heard":false,"wants_ring":false},"dealt_on":5,"lessons":[],"spoken":0,"pin_by_ring":false,"on_page":false,"welcomed":true,"told_of_web":true,"told_of_thrift":false,"told_of_limit":false,"retries":0,"bounces":0}}',20514,12);
INSERT INTO "players" VALUES(3,'ed56a09e2e640d3634a84373dd0e1854','+12025550103','+12025550100',1,0,3,1772470800.0,0.0,0.0,0.0,1772470800.0,2,'{"profile":{"name":"Carla","name_asked":false,"language":null,"quiet":false,"texts":true,"guest":false,"claiming":null,"ring":false,"lapsed":false,"unanswered":0,"pin":{"hashed":null,"failures":0,"locked_until":0.0},"record":{"games":1,"wins":0,"moves":3,"challenges":1,"challenges_right":0},"nonsense":0,"standstill":0,"answers":{},"signed":[],"last_act":"Dudo()","last_act_at":1772470800.0,"wrote_at":0.0,"window_warned_at":0.0,"forget_asked_at":null,"opted_out_at":null,"seats":[[1,3]],"clubs":[1]},"usage":{"opted_out":false,"blocked":false,"blocked_as":null,"merged":true,"spent":{"period":20513,"amount":225200},"spent_unproven":{"period":0,"amount":0},"segments":{"period":20514,"amount":16},"promised":{"period":20513,"amount":550550},"promised_segments":{"period":20514,"amount":40},"refusals":{"period":0,"amount":0},"refusals_in_month":{"period":0,"amount":0},"rings":{"period":0,"amount":0},"texts":{"period":0,"amount":0},"wrong_codes":{"period":0,"amount":0},"line":{"proven":"","unproven":"","replaced":0}},"mailbox":{"replies":[],"cursor":32,"told":{"turn":11,"by":["text"],"at":1772470800.0,"heard":false,"wants_ring":false},"dealt_on":8,"lessons":[],"spoken":0,"pin_by_ring":false,"on_page":false,"welcomed":true,"told_of_web":true,"told_of_thrift":false,"told_of_limit":false,"retries":0,"bounces":0}}',20514,16);
INSERT INTO "players" VALUES(4,'6933b2468bbb660c5d4c3ef2350864c5','+12025550104','+12025550100',1,0,3,1772470800.0,0.0,0.0,0.0,1772470800.0,2,'{"profile":{"name":"Dev","name_asked":false,"language":null,"quiet":false,"texts":true,"guest":false,"claiming":null,"ring":false,"lapsed":false,"unanswered":0,"pin":{"hashed":null,"failures":0,"locked_until":0.0},"record":{"games":1,"wins":0,"moves":1,"challenges":1,"challenges_right":0},"nonsense":0,"standstill":0,"answers":{},"signed":[],"last_act":"Dudo()","last_act_at":1772470800.0,"wrote_at":0.0,"window_warned_at":0.0,"forget_asked_at":null,"opted_out_at":null,"seats":[[1,4]],"clubs":[1]},"usage":{"opted_out":false,"blocked":false,"blocked_as":null,"merged":true,"spent":{"period":20513,"amount":124600},"spent_unproven":{"period":0,"amount":0},"segments":{"period":20514,"amount":9},"promised":{"period":20513,"amount":550550},"promised_segments":{"period":20514,"amount":40},"refusals":{"period":0,"amount":0},"refusals_in_month":{"period":0,"amount":0},"rings":{"period":0,"amount":0},"texts":{"period":0,"amount":0},"wrong_codes":{"period":0,"amount":0},"line":{"proven":"","unproven":"","replaced":0}},"mailbox":{"replies":[],"cursor":32,"told":{"turn":4,"by":["text"],"at":1772470800.0,"heard":false,"wants_ring":false},"dealt_on":1,"lessons":[],"spoken":0,"pin_by_ring":false,"on_page":false,"welcomed":true,"told_of_web":true,"told_of_thrift":false,"told_of_limit":false,"retries":0,"bounces":0}}',20514,9);
INSERT INTO "players" VALUES(5,'eadddecb2a3e67b625abe895727e6553','+12025550105','+12025550100',1,0,3,1772470800.0,0.0,0.0,0.0,1772470800.0,2,'{"profile":{"name":"Elena","name_asked":false,"language":null,"quiet":false,"texts":true,"guest":false,"claiming":null,"ring":false,"lapsed":false,"unanswered":0,"pin":{"hashed":null,"failures":0,"locked_until":0.0},"record":{"games":1,"wins":1,"moves":4,"challenges":1,"challenges_right":1},"nonsense":0,"standstill":0,"answers":{},"signed":[],"last_act":"Dudo()","last_act_at":1772470800.0,"wrote_at":0.0,"window_warned_at":0.0,"forget_asked_at":null,"opted_out_at":null,"seats":[[1,5]],"clubs":[1]},"usage":{"opted_out":false,"blocked":false,"blocked_as":null,"merged":true,"spent":{"period":20513,"amount":269500},"spent_unproven":{"period":0,"amount":0},"segments":{"period":20514,"amount":19},"promised":{"period":20513,"amount":550550},"promised_segments":{"period":20514,"amount":40},"refusals":{"period":0,"amount":0},"refusals_in_month":{"period":0,"amount":0},"rings":{"period":0,"amount":0},"texts":{"period":0,"amount":0},"wrong_codes":{"period":0,"amount":0},"line":{"proven":"","unproven":"","replaced":0}},"mailbox":{"replies":[],"cursor":32,"told":{"turn":14,"by":["text"],"at":1772470800.0,"heard":false,"wants_ring":false},"dealt_on":12,"lessons":[],"spoken":0,"pin_by_ring":false,"on_page":false,"welcomed":true,"told_of_web":true,"told_of_thrift":false,"told_of_limit":false,"retries":0,"bounces":0}}',20514,19);
INSERT INTO "players" VALUES(6,'7be604cb840109f008cda87d43e2710f','+12025550106','+12025550100',1,0,3,1772470800.0,0.0,0.0,0.0,1772470800.0,2,'{"profile":{"name":"Femi","name_asked":false,"language":null,"quiet":false,"texts":true,"guest":false,"claiming":null,"ring":false,"lapsed":false,"unanswered":0,"pin":{"hashed":null,"failures":0,"locked_until":0.0},"record":{"games":1,"wins":1,"moves":4,"challenges":1,"challenges_right":1},"nonsense":0,"standstill":0,"answers":{},"signed":[],"last_act":"Bid(quantity=1, face=5)","last_act_at":1772470800.0,"wrote_at":0.0,"window_warned_at":0.0,"forget_asked_at":null,"opted_out_at":null,"seats":[[1,6]],"clubs":[1]},"usage":{"opted_out":false,"blocked":false,"blocked_as":null,"merged":true,"spent":{"period":20513,"amount":281500},"spent_unproven":{"period":0,"amount":0},"segments":{"period":20514,"amount":20},"promised":{"period":20513,"amount":574550},"promised_segments":{"period":20514,"amount":42},"refusals":{"period":0,"amount":0},"refusals_in_month":{"period":0,"amount":0},"rings":{"period":0,"amount":0},"texts":{"period":0,"amount":0},"wrong_codes":{"period":0,"amount":0},"line":{"proven":"","unproven":"","replaced":0}},"mailbox":{"replies":[],"cursor":57,"told":{"turn":28,"by":["text"],"at":1772470800.0,"heard":false,"wants_ring":false},"dealt_on":28,"lessons":[],"spoken":0,"pin_by_ring":false,"on_page":false,"welcomed":true,"told_of_web":true,"told_of_thrift":false,"told_of_limit":false,"retries":0,"bounces":0}}',20514,20);
INSERT INTO "players" VALUES(7,'57345e743735f18e9c30d4ef172b21d0','+12025550107','+12025550100',1,0,3,1772470800.0,0.0,0.0,0.0,1772470800.0,2,'{"profile":{"name":"Grace","name_asked":false,"language":null,"quiet":false,"texts":true,"guest":false,"claiming":null,"ring":false,"lapsed":false,"unanswered":0,"pin":{"hashed":null,"failures":0,"locked_until":0.0},"record":{"games":1,"wins":0,"moves":2,"challenges":1,"challenges_right":0},"nonsense":0,"standstill":0,"answers":{},"signed":[],"last_act":"Dudo()","last_act_at":1772470800.0,"wrote_at":0.0,"window_warned_at":0.0,"forget_asked_at":null,"opted_out_at":null,"seats":[[1,7]],"clubs":[1]},"usage":{"opted_out":false,"blocked":false,"blocked_as":null,"merged":true,"spent":{"period":20513,"amount":216900},"spent_unproven":{"period":0,"amount":0},"segments":{"period":20514,"amount":16},"promised":{"period":20513,"amount":574550},"promised_segments":{"period":20514,"amount":42},"refusals":{"period":0,"amount":0},"refusals_in_month":{"period":0,"amount":0},"rings":{"period":0,"amount":0},"texts":{"period":0,"amount":0},"wrong_codes":{"period":0,"amount":0},"line":{"proven":"","unproven":"","replaced":0}},"mailbox":{"replies":[],"cursor":57,"told":{"turn":24,"by":["text"],"at":1772470800.0,"heard":false,"wants_ring":false},"dealt_on":22,"lessons":[],"spoken":0,"pin_by_ring":false,"on_page":false,"welcomed":true,"told_of_web":true,"told_of_thrift":false,"told_of_limit":false,"retries":0,"bounces":0}}',20514,16);
INSERT INTO "players" VALUES(8,'16a4973880eda3984bd3d20e57afb71b','+12025550108','+12025550100',1,0,3,1772470800.0,0.0,0.0,0.0,1772470800.0,2,'{"profile":{"name":"Hugo","name_asked":false,"language":null,"quiet":false,"texts":true,"guest":false,"claiming":null,"ring":false,"lapsed":false,"unanswered":0,"pin":{"hashed":null,"failures":0,"locked_until":0.0},"record":{"games":1,"wins":0,"moves":3,"challenges":1,"challenges_right":0},"nonsense":0,"standstill":0,"answers":{},"signed":[],"last_act":"Dudo()","last_act_at":1772470800.0,"wrote_at":0.0,"window_warned_at":0.0,"forget_asked_at":null,"opted_out_at":null,"seats":[[1,8]],"clubs":[1]},"usage":{"opted_out":false,"blocked":false,"blocked_as":null,"merged":true,"spent":{"period":20513,"amount":273200},"spent_unproven":{"period":0,"amount":0},"segments":{"period":20514,"amount":20},"promised":{"period":20513,"amount":574550},"promised_segments":{"period":20514,"amount":42},"refusals":{"period":0,"amount":0},"refusals_in_month":{"period":0,"amount":0},"rings":{"period":0,"amount":0},"texts":{"period":0,"amount":0},"wrong_codes":{"period":0,"amount":0},"line":{"proven":"","unproven":"","replaced":0}},"mailbox":{"replies":[],"cursor":57,"told":{"turn":29,"by":["text"],"at":1772470800.0,"heard":false,"wants_ring":false},"dealt_on":28,"lessons":[],"spoken":0,"pin_by_ring":false,"on_page":false,"welcomed":true,"told_of_web":true,"told_of_thrift":false,"told_of_limit":false,"retries":0,"bounces":0}}',20514,20);
INSERT INTO "players" VALUES(9,'17a283beb9e6c370e0b40d25ab138c22','+12025550109','+12025550100',1,0,3,1772470800.0,0.0,0.0,0.0,1772470800.0,2,'{"profile":{"name":"Anala","name_asked":false,"language":null,"quiet":false,"texts":true,"guest":false,"claiming":null,"ring":false,"lapsed":false,"unanswered":0,"pin":{"hashed":null,"failures":0,"locked_until":0.0},"record":{"games":1,"wins":0,"moves":1,"challenges":0,"challenges_right":0},"nonsense":0,"standstill":0,"answers":{},"signed":[],"last_act":"Bid(quantity=2, face=1)","last_act_at":1772470800.0,"wrote_at":0.0,"window_warned_at":0.0,"forget_asked_at":null,"opted_out_at":null,"seats":[[1,9]],"clubs":[1]},"usage":{"opted_out":false,"blocked":false,"blocked_as":null,"merged":true,"spent":{"period":20513,"amount":172600},"spent_unproven":{"period":0,"amount":0},"segments":{"period":20514,"amount":13},"promised":{"period":20513,"amount":574550},"promised_segments":{"period":20514,"amount":42},"refusals":{"period":0,"amount":0},"refusals_in_month":{"period":0,"amount":0},"rings":{"period":0,"amount":0},"texts":{"period":0,"amount":0},"wrong_codes":{"period":0,"amount":0},"line":{"proven":"","unproven":"","replaced":0}},"mailbox":{"replies":[],"cursor":57,"told":{"turn":20,"by":["text"],"at":1772470800.0,"heard":false,"wants_ring":false},"dealt_on":16,"lessons":[],"spoken":0,"pin_by_ring":false,"on_page":false,"welcomed":true,"told_of_web":true,"told_of_thrift":false,"told_of_limit":false,"retries":0,"bounces":0}}',20514,13);
INSERT INTO "players" VALUES(10,'a3822e0431cbd978a12312b581eb6d73','+12025550110','+12025550100',1,0,3,1772470800.0,0.0,0.0,0.0,1772470800.0,2,'{"profile":{"name":"Benla","name_asked":false,"language":null,"quiet":false,"texts":true,"guest":false,"claiming":null,"ring":false,"lapsed":false,"unanswered":0,"pin":{"hashed":null,"failures":0,"locked_until":0.0},"record":{"games":1,"wins":0,"moves":0,"challenges":0,"challenges_right":0},"nonsense":0,"standstill":0,"answers":{},"signed":[],"last_act":"","last_act_at":0.0,"wrote_at":0.0,"window_warned_at":0.0,"forget_asked_at":null,"opted_out_at":null,"seats":[[1,10]],"clubs":[1]},"usage":{"opted_out":false,"blocked":false,"blocked_as":null,"merged":true,"spent":{"period":20513,"amount":56300},"spent_unproven":{"period":0,"amount":0},"segments":{"period":20514,"amount":4},"promised":{"period":20513,"amount":574550},"promised_segments":{"period":20514,"amount":42},"refusals":{"period":0,"amount":0},"refusals_in_month":{"period":0,"amount":0},"rings":{"period":0,"amount":0},"texts":{"period":0,"amount":0},"wrong_codes":{"period":0,"amount":0},"line":{"proven":"","unproven":"","replaced":0}},"mailbox":{"replies":[],"cursor":59,"told":{"turn":0,"by":[],"at":null,"heard":false,"wants_ring":false},"dealt_on":31,"lessons":[],"spoken":0,"pin_by_ring":false,"on_page":false,"welcomed":true,"told_of_web":true,"told_of_thrift":false,"told_of_limit":false,"retries":0,"bounces":0}}',20514,4);
INSERT INTO "players" VALUES(11,'d5429f0108bb07d23384f456cea11440','+12025550111','+12025550100',1,0,3,1772470800.0,0.0,0.0,0.0,1772470800.0,2,'{"profile":{"name":"Carlala","name_asked":false,"language":null,"quiet":false,"texts":true,"guest":false,"claiming":null,"ring":false,"lapsed":false,"unanswered":0,"pin":{"hashed":null,"failures":0,"locked_until":0.0},"record":{"games":1,"wins":0,"moves":0,"challenges":0,"challenges_right":0},"nonsense":0,"standstill":0,"answers":{},"signed":[],"last_act":"","last_act_at":0.0,"wrote_at":0.0,"window_warned_at":0.0,"forget_asked_at":null,"opted_out_at":null,"seats":[[1,11]],"clubs":[1]},"usage":{"opted_out":false,"blocked":false,"blocked_as":null,"merged":true,"spent":{"period":20513,"amount":56300},"spent_unproven":{"period":0,"amount":0},"segments":{"period":20514,"amount":4},"promised":{"period":20513,"amount":574550},"promised_segments":{"period":20514,"amount":42},"refusals":{"period":0,"amount":0},"refusals_in_month":{"period":0,"amount":0},"rings":{"period":0,"amount":0},"texts":{"period":0,"amount":0},"wrong_codes":{"period":0,"amount":0},"line":{"proven":"","unproven":"","replaced":0}},"mailbox":{"replies":[],"cursor":59,"told":{"turn":0,"by":[],"at":null,"heard":false,"wants_ring":false},"dealt_on":31,"lessons":[],"spoken":0,"pin_by_ring":false,"on_page":false,"welcomed":true,"told_of_web":true,"told_of_thrift":false,"told_of_limit":false,"retries":0,"bounces":0}}',20514,4);
INSERT INTO "players" VALUES(12,'411021912ab686a5a44fff27f274b7a0','+12025550112','+12025550100',1,0,3,1772470800.0,0.0,0.0,0.0,1772470800.0,2,'{"profile":{"name":"Devla","name_asked":false,"language":null,"quiet":false,"texts":true,"guest":false,"claiming":null,"ring":false,"lapsed":false,"unanswered":0,"pin":{"hashed":null,"failures":0,"locked_until":0.0},"record":{"games":1,"wins":0,"moves":0,"challenges":0,"challenges_right":0},"nonsense":0,"standstill":0,"answers":{},"signed":[],"last_act":"","last_act_at":0.0,"wrote_at":0.0,"window_warned_at":0.0,"forget_asked_at":null,"opted_out_at":null,"seats":[[1,12]],"clubs":[1]},"usage":{"opted_out":false,"blocked":false,"blocked_as":null,"merged":true,"spent":{"period":20513,"amount":56300},"spent_unproven":{"period":0,"amount":0},"segments":{"period":20514,"amount":4},"promised":{"period":20513,"amount":574550},"promised_segments":{"period":20514,"amount":42},"refusals":{"period":0,"amount":0},"refusals_in_month":{"period":0,"amount":0},"rings":{"period":0,"amount":0},"texts":{"period":0,"amount":0},"wrong_codes":{"period":0,"amount":0},"line":{"proven":"","unproven":"","replaced":0}},"mailbox":{"replies":[],"cursor":59,"told":{"turn":31,"by":["text"],"at":1772470800.0,"heard":false,"wants_ring":false},"dealt_on":31,"lessons":[],"spoken":0,"pin_by_ring":false,"on_page":false,"welcomed":true,"told_of_web":true,"told_of_thrift":false,"told_of_limit":false,"retries":0,"bounces":0}}',20514,4);
INSERT INTO "players" VALUES(13,'c58781994aa856a04fcacf297429c68a','+12025550113','+12025550100',1,0,3,1772470800.0,0.0,0.0,0.0,1772470800.0,2,'{"profile":{"name":"Elenala","name_asked":false,"language":null,"quiet":false,"texts":true,"guest":false,"claiming":null,"ring":false,"lapsed":false,"unanswered":0,"pin":{"hashed":null,"failures":0,"locked_until":0.0},"record":{"games":1,"wins":0,"moves":0,"challenges":0,"challenges_right":0},"nonsense":0,"standstill":0,"answers":{},"signed":[],"last_act":"","last_act_at":0.0,"wrote_at":0.0,"window_warned_at":0.0,"forget_asked_at":null,"opted_out_at":null,"seats":[[1,13]],"clubs":[1]},"usage":{"opted_out":false,"blocked":false,"blocked_as":null,"merged":true,"spent":{"period":20513,"amount":56300},"spent_unproven":{"period":0,"amount":0},"segments":{"period":20514,"amount":4},"promised":{"period":20513,"amount":574550},"promised_segments":{"period":20514,"amount":42},"refusals":{"period":0,"amount":0},"refusals_in_month":{"period":0,"amount":0},"rings":{"period":0,"amount":0},"texts":{"period":0,"amount":0},"wrong_codes":{"period":0,"amount":0},"line":{"proven":"","unproven":"","replaced":0}},"mailbox":{"replies":[],"cursor":59,"told":{"turn":0,"by":[],"at":null,"heard":false,"wants_ring":false},"dealt_on":31,"lessons":[],"spoken":0,"pin_by_ring":false,"on_page":false,"welcomed":true,"told_of_web":true,"told_of_thrift":false,"told_of_limit":false,"retries":0,"bounces":0}}',20514,4);
CREATE TABLE sign_ins (
	"key" VARCHAR NOT NULL, 
	player_id BIGINT NOT NULL, 
	link BOOLEAN NOT NULL, 
	expires_at DOUBLE NOT NULL, 
	PRIMARY KEY ("key")
);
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
INSERT INTO "spend" VALUES(20514,'text_in',0,48,398400);
INSERT INTO "spend" VALUES(20514,'text_out',0,182,2184000);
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
INSERT INTO "tables" VALUES(1,'7311',NULL,'vrgatquca3t6gvmuvjvs6xik','playing',59,1772471000.0,1772470800.0,60,2,'{"code":"7311","token":"vrgatquca3t6gvmuvjvs6xik","active_at":1772470800.0,"kept_until":0.0,"open":false,"guided":false,"phase":"playing","house":{"rules":{"wild":true,"palifico":true,"exact":false,"ladder":false,"dice":1},"timer":null,"odds":null,"quiet":false},"seats":[{"id":1,"name":"Ana","player":1,"level":null,"old_name":null,"older_names":[],"ready":true,"sitting_out":false,"wins":0,"away":false,"missed":0,"covered":false,"seen_at":1772470800.0,"utc_offset":-18000,"guest":false,"claim":null,"reaction":null},{"id":2,"name":"Ben","player":2,"level":null,"old_name":null,"older_names":[],"ready":false,"sitting_out":true,"wins":0,"away":false,"missed":0,"covered":false,"seen_at":1772470800.0,"utc_offset":-18000,"guest":false,"claim":null,"reaction":null},{"id":3,"name":"Carla","player":3,"level":null,"old_name":null,"older_names":[],"ready":false,"sitting_out":true,"wins":0,"away":false,"missed":0,"covered":false,"seen_at":1772470800.0,"utc_offset":-18000,"guest":false,"claim":null,"reaction":null},{"id":4,"name":"Dev","player":4,"level":null,"old_name":null,"older_names":[],"ready":false,"sitting_out":true,"wins":0,"away":false,"missed":0,"covered":false,"seen_at":1772470800.0,"utc_offset":-18000,"guest":false,"claim":null,"reaction":null},{"id":5,"name":"Elena","player":5,"level":null,"old_name":null,"older_names":[],"ready":false,"sitting_out":true,"wins":1,"away":false,"missed":0,"covered":false,"seen_at":1772470800.0,"utc_offset":-18000,"guest":false,"claim":null,"reaction":null},{"id":6,"name":"Femi","player":6,"level":null,"old_name":null,"older_names":[],"ready":false,"sitting_out":true,"wins":1,"away":false,"missed":0,"covered":false,"seen_at":1772470800.0,"utc_offset":-18000,"guest":false,"claim":null,"reaction":null},{"id":7,"name":"Grace","player":7,"level":null,"old_name":null,"older_names":[],"ready":false,"sitting_out":true,"wins":0,"away":false,"missed":0,"covered":false,"seen_at":1772470800.0,"utc_offset":-18000,"guest":false,"claim":null,"reaction":null},{"id":8,"name":"Hugo","player":8,"level":null,"old_name":null,"older_names":[],"ready":false,"sitting_out":true,"wins":0,"away":false,"missed":0,"covered":false,"seen_at":1772470800.0,"utc_offset":-18000,"guest":false,"claim":null,"reaction":null},{"id":9,"name":"Anala","player":9,"level":null,"old_name":null,"older_names":[],"ready":false,"sitting_out":true,"wins":0,"away":false,"missed":0,"covered":false,"seen_at":1772470800.0,"utc_offset":-18000,"guest":false,"claim":null,"reaction":null},{"id":10,"name":"Benla","player":10,"level":null,"old_name":null,"older_names":[],"ready":true,"sitting_out":false,"wins":0,"away":false,"missed":0,"covered":false,"seen_at":1772470800.0,"utc_offset":-18000,"guest":false,"claim":null,"reaction":null},{"id":11,"name":"Carlala","player":11,"level":null,"old_name":null,"older_names":[],"ready":true,"sitting_out":false,"wins":0,"away":false,"missed":0,"covered":false,"seen_at":1772470800.0,"utc_offset":-18000,"guest":false,"claim":null,"reaction":null},{"id":12,"name":"Devla","player":12,"level":null,"old_name":null,"older_names":[],"ready":true,"sitting_out":false,"wins":0,"away":false,"missed":0,"covered":false,"seen_at":1772470800.0,"utc_offset":-18000,"guest":false,"claim":null,"reaction":null},{"id":13,"name":"Elenala","player":13,"level":null,"old_name":null,"older_names":[],"ready":true,"sitting_out":false,"wins":0,"away":false,"missed":0,"covered":false,"seen_at":1772470800.0,"utc_offset":-18000,"guest":false,"claim":null,"reaction":null}],"last_seat":13,"former":{},"host":1,"reopened_at":1772470800.0,"last_call_at":1772470800.0,"paused_by":null,"game":{"rules":{"wild":true,"palifico":true,"exact":false,"ladder":false,"dice":1},"secret":"09e7a54d87bdc1f70442027aaf1fa95b","hands":{"1":[1],"10":[5],"11":[3],"12":[4],"13":[5]},"mover":12,"round":1,"deal":1,"palifico":null,"bids":[]},"covered":[],"last_reveal":null,"turn":{"number":31,"began_at":1772470800.0,"prompted_at":1772470800.0,"reminded_at":null,"excused_until":null,"overdue":false,"held_up":false,"pauses":0},"guests_heralded":0,"texters":5,"began_on":31,"dealt_on":31,"fallen":[],"club":{"name":"Team Ana","played_at":1772470800.0,"members":[{"player":1,"name":"Ana","seats":[1],"guest":false,"left":false,"outlasted":{"1":1,"2":1,"3":1,"6":1,"8":1}},{"player":2,"name":"Ben","seats":[2],"guest":false,"left":false,"outlasted":{"3":1}},{"player":3,"name":"Carla","seats":[3],"guest":false,"left":false,"outlasted":{"1":1,"3":1}},{"player":4,"name":"Dev","seats":[4],"guest":false,"left":false,"outlasted":{}},{"player":5,"name":"Elena","seats":[5],"guest":false,"left":false,"outlasted":{"0":1,"1":1,"2":1,"3":1}},{"player":6,"name":"Femi","seats":[6],"guest":false,"left":false,"outlasted":{"0":1,"6":1,"7":1,"8":1}},{"player":7,"name":"Grace","seats":[7],"guest":false,"left":false,"outlasted":{"8":1}},{"player":8,"name":"Hugo","seats":[8],"guest":false,"left":false,"outlasted":{"0":1,"6":1,"8":1}},{"player":9,"name":"Anala","seats":[9],"guest":false,"left":false,"outlasted":{}},{"player":10,"name":"Benla","seats":[10],"guest":false,"left":false,"outlasted":{}},{"player":11,"name":"Carlala","seats":[11],"guest":false,"left":false,"outlasted":{}},{"player":12,"name":"Devla","seats":[12],"guest":false,"left":false,"outlasted":{}},{"player":13,"name":"Elenala","seats":[13],"guest":false,"left":false,"outlasted":{}}],"seasons":[{"season":[2026,1],"results":{"0":{"points":5,"wins":0,"games":2},"1":{"points":1,"wins":0,"games":1},"2":{"points":2,"wins":0,"games":1},"3":{"points":0,"wins":0,"games":1},"4":{"points":4,"wins":1,"games":1},"5":{"points":4,"wins":1,"games":1},"6":{"points":1,"wins":0,"games":1},"7":{"points":3,"wins":0,"games":1},"8":{"points":0,"wins":0,"games":1}}}],"gathered_at":null},"adjourned_at":0.0,"tournament":null,"fixture":null}',77,1);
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
INSERT INTO "sqlite_sequence" VALUES('players',13);
INSERT INTO "sqlite_sequence" VALUES('tables',1);
INSERT INTO "sqlite_sequence" VALUES('outbox',171);
COMMIT;
