package persona

import (
	"slices"
	"strings"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/ai"
	"deadair/gamecore/design"
	"deadair/gamecore/rulesets"
	"deadair/maps"
)

func TestANameTellsWhoseFaceToPaint(t *testing.T) {
	for name, want := range map[string]Sex{
		"June Calloway": Woman, "Big Wanda": Woman, "Mrs. Otis": Woman, "Zelda": Woman, "Father Orrin": Man, "Zeke": Man, "Scout": Either, "": Either,
	} {
		if got := Named(name).Sex; got != want {
			t.Errorf("%q is %d, want %d", name, got, want)
		}
	}
	if got := familiar("June Calloway") + ", " + familiar("Father Orrin"); got != "June, Father Orrin" {
		t.Errorf("their friends call them %s", got)
	}
}

func TestEveryLineIsShortAndCanBeSaid(t *testing.T) {
	for _, v := range voices() {
		for _, figure := range v.Figures {
			if !slices.ContainsFunc(design.Figures(), func(f design.Figure) bool { return f.ID == figure }) {
				t.Errorf("there is no figure %q", figure)
			}
		}
		for o, lines := range v.Lines {
			for _, line := range lines {
				names := strings.Contains(line, "{")
				if percentRemarked[o] == 0 || len(line) >= 60 || names && o != friendFalls && o != friendRises {
					t.Errorf("%s: %q", o, line)
				}
			}
		}
	}
}

func played(t *testing.T, e *maps.Episode) *gamecore.Game {
	rules, err := rulesets.All().For(e)
	if err != nil {
		t.Fatal(err)
	}
	levels := slices.Repeat([]gamecore.Level{gamecore.Scripted}, len(rules.Sides()))
	g, err := gamecore.New(rules, gamecore.Setup{Episode: e, Seats: gamecore.Seats(levels...), Seed: 1})
	for err == nil && g.Question() != nil && g.Board().Turn < 7 {
		err = g.Answer(ai.New(gamecore.Scripted)(g))
	}
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func remarksOn(t *testing.T, g *gamecore.Game, seed gamecore.Seed) (lines []string) {
	sides := g.Rules().Sides()
	chorus, inTurn := NewChorus(seed, sides), map[int]int{}
	var b gamecore.Board
	for _, e := range g.Events() {
		remark, ok := chorus.Hear(&b, &e)
		b.Apply(&e)
		if !ok {
			continue
		}
		inTurn[b.Turn]++
		if m := b.Model(remark.Model); !m.InPlay() || sides[m.Side].Dead(m) || inTurn[b.Turn] > 2 || slices.Contains(lines, remark.Text) {
			t.Errorf("%s says %q, as remark %d of turn %d", m.Name, remark.Text, inTurn[b.Turn], b.Turn)
		}
		lines = append(lines, remark.Text)
	}
	return lines
}

func TestTheLivingSpeakNowAndThenAndTheSameInAReplay(t *testing.T) {
	for _, id := range []string{"break-down", "scavenge", "escape-from-innswich", "until-daybreak", "plague-pits"} {
		file, err := maps.Open(id)
		if err != nil {
			t.Fatal(err)
		}
		g := played(t, file.Episode)
		first := remarksOn(t, g, 1)
		t.Log(id, first)
		if len(first) == 0 || !slices.Equal(first, remarksOn(t, g, 1)) || slices.Equal(first, remarksOn(t, g, 2)) {
			t.Errorf("%s: seed 1 gives %q and then %q, and seed 2 %q", id, first, remarksOn(t, g, 1), remarksOn(t, g, 2))
		}
	}
}
