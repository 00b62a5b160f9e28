package pulp

import (
	"testing"

	"deadair/gamecore/ai"
	"deadair/gamecore/internal/ruletest"
	"deadair/gamecore/internal/skirmish"
	"deadair/maps"
)

// storyWith starts one that is played with an episode's own book.
func storyWith(t *testing.T, book string) *story {
	s := newStory(t)
	s.set.Book = skirmish.Freeze(library.Book(ruletest.WithBook(t, Rules(), book)))
	return s
}

func TestAnOwnGunAddsItsDiceToAnOwnCharactersShots(t *testing.T) {
	s := storyWith(t, `
weapon = [{ id = "elephant-gun", like = "rifle", stats = { dice = 2 }, looks = "shotgun" }]
profile = [{ id = "poacher", like = "hunter", stats = { shoot = "2d6" }, weapons = ["elephant-gun"] }]`)
	ann, z := s.add("poacher", 10, 10), s.add("zombie", 20, 10)
	s.bystander()
	s.begins()
	s.Rolls(1, 1, 1, 1, drawn(1, duck))
	ann.Does("Shoot", z)
	s.Logs("Shoot 4d6")
	if held := ann.Model().Holding; held != "shotgun" {
		t.Errorf("the figure holds %q", held)
	}
}

func TestAnAbilityBringsItsDieUnlessTheSkillIsGiven(t *testing.T) {
	b := storyWith(t, `profile = [
  { id = "brawler", like = "hunter", effects = ["fierce"], without = ["marksman"] },
  { id = "exact", like = "hunter", effects = ["fierce"], stats = { brawl = "1d6" } },
  { id = "recruit", like = "ally", stats = { dodge = "3d6" }, cost = 3 },
]`).set.book()
	for _, c := range []struct {
		member maps.Member
		skill  skill
		want   string
	}{
		{maps.Member{Profile: "brawler"}, brawl, "2d6"},
		{maps.Member{Profile: "brawler"}, shoot, "2d6"},
		{maps.Member{Profile: "exact"}, brawl, "1d6"},
		{maps.Member{Profile: "recruit", Raise: []maps.StatID{"dodge"}}, dodge, "4d6"},
	} {
		if got, _ := b.build(c.member); got.Skills[c.skill].String() != c.want {
			t.Errorf("%s has %v %v, not %s", c.member.Profile, c.skill, got.Skills[c.skill], c.want)
		}
	}
	if slots := b.portrait(maps.Member{Profile: "recruit"}).Ratings; slots != 3 {
		t.Errorf("the recruit takes %d slots", slots)
	}
}

func TestCardsThatAreLeftOutAreNeitherDealtNorPrinted(t *testing.T) {
	e := ruletest.WithBook(t, Rules(), `cards = { hand = 6, without = ["haymaker", "steady-hand", "lucky-break", "duck"] }`)
	e.Items = []maps.Item{{ID: "clue", At: ruletest.XY(24, 24)}}
	s := ruletest.FromTheTop(t, Rules(), e)
	for s.Board().Turn == 0 {
		s.Give(ai.Idle(s.Game))
	}
	if dealt := len(s.Board().Cards); dealt < 6 || dealt > 7 {
		t.Errorf("%d cards are dealt by the first turn", dealt)
	}
	for _, c := range s.Board().Cards {
		if c.Rule != secondWind && c.Rule != distraction {
			t.Errorf("%s is dealt", c.Text)
		}
	}
	printed := 0
	for _, face := range Rules().Components(e).Decks[0].Cards {
		printed += face.Copies
	}
	if printed != 12 {
		t.Errorf("%d cards are printed", printed)
	}
}
