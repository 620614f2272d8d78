-- A database as format 1 left it, in the middle of a round. Never edited: every release opens it.
-- The code and the hashes were replaced, so that the tokens are `host` and `ana`.
CREATE TABLE _sqlx_migrations (
    version BIGINT PRIMARY KEY,
    description TEXT NOT NULL,
    installed_on TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP,
    success BOOLEAN NOT NULL,
    checksum BLOB NOT NULL,
    execution_time BIGINT NOT NULL
);
CREATE TABLE rooms (
    code TEXT PRIMARY KEY,
    host_hash TEXT NOT NULL,
    expires BIGINT NOT NULL,
    plan TEXT NOT NULL
);
CREATE INDEX rooms_by_expiry ON rooms (expires);
CREATE TABLE events (
    room TEXT NOT NULL REFERENCES rooms (code) ON DELETE CASCADE,
    seq BIGINT NOT NULL,
    event TEXT NOT NULL,
    PRIMARY KEY (room, seq)
);
INSERT INTO "_sqlx_migrations" VALUES(1,'rooms','2026-12-25 10:36:36',TRUE, X'B5F36EFB320DCA7AFBDFC618060F17AD288B74D0026619B9F0E281987B338A15AE741B2F290B8764C94C967F97773FA1',11054150);
INSERT INTO "rooms" VALUES('CDF347','4740ae6347b0172c01254ff55bae5aff5199f4446e7f6d643d40185b3f475145',4943154996535,'{"version":1,"setup":{"mode":"termo","lang":"pt","list":"own"},"rounds":[{"word":"pedra","clue":"rocha"},{"word":"limão","clue":"fruta azeda"}],"list":"pedra\nlimão\n","clues":true,"seconds":null,"live":true}');
INSERT INTO "events" VALUES('CDF347',1,'{"kind":"joined","name":"Ana","hash":"24d4b96f58da6d4a8512313bbd02a28ebf0ca95dec6e4c86ef78ce7f01e788ac"}');
INSERT INTO "events" VALUES('CDF347',2,'{"kind":"joined","name":"Jo","hash":"a70d7ac6e1546eb61604c11f7a3f5c5a1a8c1dd8a4ca24ea822d85f8118e0272"}');
INSERT INTO "events" VALUES('CDF347',3,'{"kind":"joined","name":"Intruso","hash":"43643f11fbc0bbd8f20b31b310fbc9293cd07a84b75ebe8afdc878898315e53a"}');
INSERT INTO "events" VALUES('CDF347',4,'{"kind":"renamed","player":1,"name":"João"}');
INSERT INTO "events" VALUES('CDF347',5,'{"kind":"removed","player":2}');
INSERT INTO "events" VALUES('CDF347',6,'{"kind":"locked","locked":true}');
INSERT INTO "events" VALUES('CDF347',7,'{"kind":"began","player":null,"time":1798194996653}');
INSERT INTO "events" VALUES('CDF347',8,'{"kind":"played","player":0,"record":"{\"version\":1,\"setup\":{\"mode\":\"termo\",\"lang\":\"pt\",\"list\":\"own\"},\"secrets\":[\"pedra\"],\"moves\":[\"pedra\"],\"time\":1798194996659}"}');
INSERT INTO "events" VALUES('CDF347',9,'{"kind":"ended","player":null}');
INSERT INTO "events" VALUES('CDF347',10,'{"kind":"began","player":null,"time":1798194996683}');
INSERT INTO "events" VALUES('CDF347',11,'{"kind":"played","player":0,"record":"{\"version\":1,\"setup\":{\"mode\":\"termo\",\"lang\":\"pt\",\"list\":\"own\"},\"secrets\":[\"limão\"],\"moves\":[\"carta\"],\"time\":1798194996698}"}');
