package cheatlist

import "testing"

func TestStructuredLists(t *testing.T) {
	const three = "QX7B2M HAHAHA P9OWL0"
	checkLists(t, []listCase{
		{
			name: "a row commented out", text: "(1,'QX7B2M','Boots'),\n-- (2,'ZK41TD','Heads'),\n" +
				"/* (3,'HOHOHO','Santa'),\n(4,'LT40ZK','Yoda'), */ (5,'P9OWL0','Greedo')",
			codes: "QX7B2M P9OWL0", warned: []int{2, 3, 4},
		},
		{
			name:  "a statement commented out",
			text:  "INSERT INTO t VALUES ('QX7B2M');\n#INSERT INTO t VALUES ('ZK41TD');",
			codes: "QX7B2M", warned: []int{2},
		},
		{name: "one row", text: "INSERT INTO t VALUES (100001, 'HAHAHA', 'Greedo')", codes: "HAHAHA", names: "Greedo"},
		{
			name: "assignments", text: "INSERT INTO t SET name='Boots', code='QX7B2M';\n" +
				"INSERT t SET code='HAHAHA', name='ALFRED';", codes: "QX7B2M HAHAHA", names: "Boots/ALFRED",
		},
		{name: "aliases", text: "SELECT 'SW0123' AS part, 'HAHAHA' AS code", codes: "HAHAHA", warned: []int{1}},
		{
			name: "columns in two orders", text: "INSERT INTO t (code, name) VALUES ('QX7B2M', 'Boots');\n" +
				"INSERT INTO t (name, code) VALUES ('ALFRED', 'HAHAHA');", codes: "QX7B2M HAHAHA",
			names: "Boots/ALFRED",
		},
		{
			name: "columns named on creation", text: "CREATE TABLE IF NOT EXISTS t (\n  name text,\n" +
				"  code char(6),\n  PRIMARY KEY (code)\n);\nINSERT INTO t VALUES ('ALFRED', 'HAHAHA');",
			codes: "HAHAHA", names: "ALFRED",
		},
		{
			name: "PostgreSQL's dump", text: "SET client_encoding = 'UTF8';\n" +
				"COPY public.t (id, code, name) FROM stdin;\n1\tQX7B2M\tBob's boots\n2\tHAHAHA\t\\N\n" +
				"3\tP9OWL0\tGreedo\n\\.\nSELECT pg_catalog.setval('t_id_seq', 3, true);",
			codes: three, names: "Bob's boots//Greedo",
		},
		{
			name: "two tables of codes", text: "INSERT INTO extras VALUES (1,'QX7B2M');\n" +
				"INSERT INTO people VALUES ('Joker','HAHAHA'),('Greedo','P9OWL0');", codes: three,
		},
		{
			name: "other tables", text: "INSERT INTO sets VALUES ('SW0123');\n" +
				"INSERT INTO cheats VALUES ('QX7B2M'),('HAHAHA'),('P9OWL0');", codes: three, warned: []int{1},
		},
		{
			name: "a table of users", text: "INSERT INTO users (login) VALUES ('dave99');\n" +
				"INSERT INTO t (code) VALUES ('QX7B2M'),('HAHAHA'),('P9OWL0');", codes: three, warned: []int{1},
		},
		{
			name: "a query is no row", text: "INSERT INTO t VALUES ('QX7B2M');\n" +
				"SELECT * FROM t WHERE code = 'ZK41TD' LIMIT 1;",
			codes: "QX7B2M", warned: []int{2},
		},
		{
			name: "a subquery", text: "INSERT INTO t VALUES ((SELECT id FROM g WHERE n='Batman'), 'QX7B2M'), (NULL, " +
				"'HAHAHA'), (DEFAULT, 'P9OWL0')", codes: three,
		},
		{
			name: "a missing code", text: "(1,'QX7B2M','Boots'),\n(2,NULL,'ALFRED'),\n(3,'none','Yoda'),\n" +
				"(4,'P9OWL0','Greedo')", codes: "QX7B2M P9OWL0", warned: []int{2, 3},
		},
		{
			name: "codes without quotes", text: "INSERT INTO t VALUES (1, QX7B2M), (2, HAHAHA), (3, P9OWL0);",
			codes: three,
		},
		{
			name: "a stray apostrophe", text: "Bob's list\n(1,'QX7B2M','Freeze's car'),\n(2,'HAHAHA','C:\\'),\n" +
				"(3,'P9OWL0','Greedo')", codes: three, names: "Freeze's car/C:\\/Greedo",
		},
		{
			name: "typeset quotes", text: "INSERT INTO t VALUES (1, ‘QX7B2M’, ‘Bob’s’), (2, ‘HAHAHA’, ‘Joker’);",
			codes: "QX7B2M HAHAHA", names: "Bob’s/Joker",
		},
		{
			name: "a line after the SQL", text: "INSERT INTO t VALUES ('QX7B2M'), ('P9OWL0');\nHAHAHA Joker",
			codes: "QX7B2M P9OWL0", warned: []int{2},
		},
		{
			name: "tuples in a program", text: "cheats = [\n  (\"QX7B2M\", \"Boots\"),\n" +
				"  # (\"ZK41TD\", \"Heads\"),\n  (\"HAHAHA\", \"Joker\"),\n]", codes: "QX7B2M HAHAHA", warned: []int{3},
		},
		{name: "one tuple of codes", text: "('QX7B2M', 'HAHAHA', 'P9OWL0')", codes: three},
		{
			name:  "a column that repeats",
			text:  "INSERT t VALUES ('LEGOB1','QX7B2M'),('LEGOB1','HAHAHA'),('LEGOB1','P9OWL0')",
			codes: three, warned: []int{1, 1, 1},
		},
		{
			name: "a comment in a comment", text: "('QX7B2M'), /* a /* b */ ('ZK41TD'), */ ('HAHAHA') ('P9OWL0')",
			codes: three, warned: []int{1},
		},
		{
			name: "a merge", text: "MERGE t USING (VALUES (1, N'QX7B2M'), (2, N'HAHAHA'), (3, N'P9OWL0')) AS s (Id, " +
				"Code) ON t.Id = s.Id\nWHEN NOT MATCHED THEN INSERT (Id, Code) VALUES (s.Id, s.Code);", codes: three,
		},
		{
			name: "keywords in names", text: "QX7B2M Select (any) level\nHAHAHA Insert Bob's coin\n" +
				"P9OWL0 Double stud values (x2)", codes: three,
		},
		{name: "quoted nicknames", text: "QX7B2M Boots\nHAHAHA Joker ('JACK')\nP9OWL0 Greedo", codes: three},

		{
			name: "two codes in a cell", text: "Name,Code\nBoots,QX7B2M / HAHAHA\nGreedo,P9OWL0 (DS only)",
			codes: three, names: "Boots/Boots/Greedo",
		},
		{
			name: "two entries in a row", text: "Code,Name\nQX7B2M,Boots,HAHAHA,Joker\nP9OWL0,Greedo",
			codes: three, names: "Boots/Joker/Greedo",
		},
		{
			name: "two entries in a row, unheaded", text: "QX7B2M,Boots,HAHAHA,Joker\nP9OWL0,Greedo\nLT40ZK,Yoda",
			codes: three + " LT40ZK",
		},
		{name: "a comma in a name", text: "Name,Code\nBoots,QX7B2M\nHan, Luke,HAHAHA\nGreedo,P9OWL0", codes: three},
		{
			name: "a table for each section", text: "|Code|Name|\n|-|-|\n|QX7B2M|Boots|\n\n|Name|Code|\n|-|-|\n" +
				"|ALFRED|HAHAHA|\n|Greedo|P9OWL0|", codes: three, names: "Boots/ALFRED/Greedo",
		},
		{
			name: "the plainest heading", text: "Product code,Cheat code\nSW0123,HAHAHA",
			codes: "HAHAHA", warned: []int{2},
		},
		{
			name: "a title row", text: "BATMAN CHEATS,,\nCode,Name,Cost\nEXTRAS,,\nQX7B2M,Boots,5\nHAHAHA,Joker,\n" +
				",,\nP9OWL0,Greedo,7", codes: three, warned: []int{1, 3},
		},
		{
			name: "a database's output", text: "+----+--------+\n| id | code   |\n+----+--------+\n|  1 | QX7B2M |\n" +
				"|  2 | NULL   |\n|  3 | HAHAHA |\n+----+--------+\n3 rows in set (0.00 sec)", codes: "QX7B2M HAHAHA",
		},

		{
			name: "a second entry", text: "QX7B2M Boots; HAHAHA Joker\nP9OWL0 Greedo",
			codes: three, names: "Boots/Joker/Greedo",
		},
		{
			name: "a second entry after a space", text: "QX7B2M Moon Boots ZK41TD Big Heads\nP9OWL0 Greedo\n" +
				"AAAAAB Nudge\nLT40ZK Yoda\nB4T5UP Bat", codes: "QX7B2M ZK41TD P9OWL0 AAAAAB LT40ZK B4T5UP",
			warned: []int{1},
		},
		{
			name: "a second word after a space", text: "QX7B2M Moon Boots HAHAHA Joker\nP9OWL0 Greedo\nLT40ZK Yoda",
			codes: "QX7B2M P9OWL0 LT40ZK", warned: []int{1},
		},
		{
			name: "two codes with one name", text: "QX7B2M, HAHAHA Boots\nP9OWL0 Greedo\nLT40ZK Yoda",
			codes: three + " LT40ZK",
		},
		{
			name: "a second code without a name", text: "QX7B2M Boots; ZK41TD\nP9OWL0 Greedo",
			codes: "QX7B2M ZK41TD P9OWL0",
		},
		{name: "numbered entries on a line", text: "1. QX7B2M Boots 2. HAHAHA Joker\n3. P9OWL0 Greedo", codes: three},
		{
			name: "a name like a code", text: "QX7B2M Droid TC1400\nHAHAHA Joker\n" +
				"P9OWL0 Greedo (was AB12CD)\nLT40ZK Yoda", codes: three + " LT40ZK", warned: []int{1, 3},
		},
		{
			name: "a second code mistyped", text: "QX7B2M Boots; ZK4-TD Heads\nHAHAHA Joker\nP9OWL0 Greedo",
			codes: three, warned: []int{1},
		},
		{
			name: "a first code mistyped", text: "JRB-CB Heads; QX7B2M Boots\nHAHAHA Joker\nP9OWL0 Greedo",
			codes: three, warned: []int{1},
		},
		{
			name: "a second code mistyped, names first",
			text: "Boots: QX7B2M, Heads: ZK4-TD\nJoker: HAHAHA\nGreedo: P9OWL0", codes: three, warned: []int{1},
		},
		{name: "a mistyped code in a series", text: "QX7B2M, ZK4-TD, HAHAHA, P9OWL0", codes: three, warned: []int{1}},
		{
			name: "a second code mistyped after a space",
			text: "QX7B2M Boots JRB-CB Heads\nHAHAHA Joker\nP9OWL0 Greedo", codes: three, warned: []int{1},
		},
		{
			name: "an abbreviation is no break", text: "QX7B2M MR. FREEZE GIRL\nHAHAHA JOKER\nP9OWL0 GREEDO",
			codes: three, warned: []int{1},
		},
		{
			name: "a form for each line", text: "QX7B2M Moon Boots\nJoker - HAHAHA\n574226",
			codes: "QX7B2M HAHAHA 574226",
		},
		{
			name: "other keys", text: "- code: HAHAHA\n  part: SW0123\n- code: QX7B2M\n  part: SW0456",
			codes: "HAHAHA QX7B2M", warned: []int{2, 4},
		},
	})
}
