package scenario_test

import (
	"slices"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/maps"
)

// underEveryCampaign gives a test a way to start the yard, with some story, as an episode of a season.
// Its cast is Bea, and whoever else the season has.
func underEveryCampaign(t *testing.T, story string, test func(t *testing.T, f fitting, start func(gamecore.SeasonEpisode) *play)) {
	t.Parallel()
	for _, f := range fittings[1:] {
		t.Run(f.rules, func(t *testing.T) {
			e, rules := f.episode(t, story)
			test(t, f, func(in gamecore.SeasonEpisode) *play {
				if in.Living == nil {
					in.Living = ruletest.Regulars("Bea " + f.person)
				}
				p := &play{Story: ruletest.InSeason(t, rules, e, in, 1)}
				p.ann = p.called("Ann")
				return p
			})
		})
	}
}

func (p *play) has(name string) bool {
	return slices.ContainsFunc(p.Board().Models, func(m gamecore.Model) bool { return m.Name == name })
}

func (p *play) carriesOver() (names []string) {
	for _, fate := range p.Game.Rules().(gamecore.Campaign).Aftermath(p.Game, gamecore.SeededDice(1)).Fates {
		names = append(names, fate.Name)
	}
	slices.Sort(names)
	return names
}

func TestAPostWhoIsACharacterJoinsTheCastOnceInPlay(t *testing.T) {
	underEveryCampaign(t, trigger("a", annOnTheMat, `{ join = "clerk" }`), func(t *testing.T, _ fitting, start func(gamecore.SeasonEpisode) *play) {
		p := start(gamecore.SeasonEpisode{Characters: []maps.ID{"clerk"}})
		if got := p.carriesOver(); !slices.Equal(got, []string{"Bea"}) {
			t.Errorf("while the clerk waits, the cast is %q", got)
		}
		p.walks(p.ann, 15, 43)
		if got := p.carriesOver(); !slices.Equal(got, []string{"Bea", "The clerk"}) {
			t.Errorf("the cast is %q", got)
		}
	})
}

func TestACharacterWhoIsInTheCastTakesThePlaceOfItsPost(t *testing.T) {
	story := trigger("a", annOnTheMat, `{ join = "clerk" }, { say = "Me.", by = "clerk", otherwise = "Gone." }`)
	underEveryCampaign(t, story, func(_ *testing.T, f fitting, start func(gamecore.SeasonEpisode) *play) {
		for character, line := range map[maps.ID]string{"clerk": "Bea: “Me.”", "": "Ann: “Gone.”"} {
			in := gamecore.SeasonEpisode{Living: ruletest.Regulars("Bea " + f.person), Characters: []maps.ID{"clerk"}, Met: []maps.ID{"clerk"}}
			in.Living[0].Character = character
			p := start(in)
			if p.has("The clerk") {
				p.Fail("the post is on the table")
			}
			p.walks(p.ann, 15, 43)
			p.Logs(line)
		}
	})
}

func TestTheStorysArrivalsAllowForTheCast(t *testing.T) {
	wave := func(count string) string { return `{ spawn = "zombie", count = ` + count + `, zone = "lawn" }` }
	for name, c := range map[string]struct {
		story string
		horde gamecore.Percent
		want  int
	}{
		"more":              {trigger("a", annOnTheMat, wave("6")), 150, 9},
		"fewer":             {trigger("a", annOnTheMat, wave("10")), 60, 6},
		"as written":        {trigger("a", annOnTheMat, wave("6")), 100, 6},
		"fractions add up":  {trigger("a", annOnTheMat, wave("2")+","+wave("2")+","+wave("2")+","+wave("2")+","+wave("2")), 120, 12},
		"one alone":         {trigger("a", annOnTheMat, wave("1")+","+wave("1")), 160, 2},
		"the story's count": {trigger("a", annOnTheMat, wave("10")) + trigger("b", `{ lost = "zombies", count = 10 }`, `{ say = "All." }`), 60, 10},
	} {
		t.Run(name, func(t *testing.T) {
			underEveryCampaign(t, c.story, func(t *testing.T, _ fitting, start func(gamecore.SeasonEpisode) *play) {
				p := start(gamecore.SeasonEpisode{Horde: c.horde})
				before := len(p.Board().Models)
				p.walks(p.ann, 15, 43)
				if got := len(p.Board().Models) - before; got != c.want {
					t.Errorf("%d arrive, want %d", got, c.want)
				}
			})
		})
	}
}

func TestTheFirstZombiesAndTheSpawnsAllowForTheCast(t *testing.T) {
	const spawn = "[[spawn]]\nid = \"more\"\nside = \"zombies\"\nzones = [\"fields\"]\nof = [\"zombie\"]\nratings = [20, 20, 20, 20, 20, 20]\n"
	underEveryCampaign(t, spawn, func(t *testing.T, f fitting, start func(gamecore.SeasonEpisode) *play) {
		horde := func(size gamecore.Percent) (first, later int) {
			p := start(gamecore.SeasonEpisode{Horde: size})
			first = len(p.Board().Models)
			for p.Board().Turn < 2 {
				answer := p.standStill()
				if p.Question().ID == "recruit" {
					answer = p.Question().Options[0].Answer
				}
				p.Give(answer)
			}
			return first, len(p.Board().Models) - first
		}
		fewFirst, fewLater := horde(gamecore.LeastHorde)
		manyFirst, manyLater := horde(gamecore.MostHorde)
		// The Strategy Battle Game has no zombies at the start.
		if manyFirst <= fewFirst && f.rules != "sbg" || manyLater <= fewLater {
			t.Errorf("a weak cast meets %d and then %d, and a strong one %d and %d", fewFirst, fewLater, manyFirst, manyLater)
		}
	})
}
