package maps

import (
	"strings"
	"testing"
)

func TestABookIsWrittenAsItWasRead(t *testing.T) {
	const text = `format = 2

[table]
width = 48
depth = 48

[cards]
without = ["duck"]
hand = 0

[[weapon]]
id = "cleaver"
like = "hand-weapon"
stats = { str_bonus = -1, "größe" = 2 }
traits = ["stuns"]
looks = "sword"

[[profile]]
id = "butcher"
like = "tank"
cost = 45
stats = { brawl = "4d8" }
effects = ["rage", "luck(2)"]
weapons = ["cleaver"]
colours = { top = "#000000", hat = "#e8e4d8" }
`
	loose := strings.Replace(text, `stats = { str_bonus = -1, "größe" = 2 }`, "str-bonus = -1\n'größe' = 2", 1)
	for _, source := range []string{text, loose} {
		file, err := Parse("", []byte(source))
		if err != nil {
			t.Fatal(err)
		}
		if written, err := file.Episode.Clone().Encode(); err != nil || string(written) != text {
			t.Errorf("it is written as\n%s%v", written, err)
		}
	}
}
