package scenario_test

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/ai"
	"deadair/gamecore/internal/ruletest"
	"deadair/gamecore/rulesets"
	"deadair/gamecore/toy"
	"deadair/maps"
	"deadair/physics"
)

//go:embed testdata/yard.toml
var yard string

// fitting is what the yard needs to be played under one ruleset.
type fitting struct{ rules, person, cast, horde, extra string }

const inTheFields = "deploy.zones = [\"fields\"]\n"

var (
	toyFitting = fitting{rules: "toy", person: "survivor", cast: `{ profile = "survivor" }`, horde: inTheFields}
	fittings   = []fitting{
		toyFitting,
		{rules: "zombietv", person: "survivor", cast: `{ profile = "mutt" }`, horde: inTheFields + `model = [{ profile = "zombie", count = 4 }]`},
		{rules: "pulp", person: "student", cast: `{ profile = "drifter" }`, extra: "[[item]]\nid = \"clue\"\nat = [44, 20]\n"},
		{rules: "innswich", person: "deserter", cast: `{ profile = "deserter", count = 4 }`, horde: inTheFields},
		{rules: "mordheim", person: "champion", cast: `{ profile = "captain" }, { profile = "youngblood", count = 2 }`, horde: inTheFields},
		{rules: "sbg", person: "swordsman", cast: `{ profile = "captain" }`, horde: inTheFields},
	}
)

func (f fitting) episode(t testing.TB, story string) (*maps.Episode, gamecore.Ruleset) {
	t.Helper()
	fill := strings.NewReplacer("PERSON", f.person, "CAST", "model = ["+f.cast+"]", "HORDE", f.horde)
	file, err := maps.Parse("yard.toml", fmt.Appendf(nil, "format = 2\nrules = %q\n%s\n%s\n%s", f.rules, fill.Replace(yard), fill.Replace(story), f.extra))
	if err != nil {
		t.Fatal(err)
	}
	rules, err := append(rulesets.All(), toy.Rules()).For(file.Episode)
	if err != nil {
		t.Fatal(err)
	}
	return file.Episode, rules
}

// play is a story in the yard. Whoever is given no order stands still.
type play struct {
	*ruletest.Story
	ann, clerk ruletest.Actor
}

func newPlay(s *ruletest.Story) *play {
	p := &play{Story: s}
	p.until(func() bool { return p.Board().Turn > 0 })
	p.ann = p.called("Ann")
	p.clerk = p.called("The clerk")
	return p
}

// underEveryRuleset tells a story under each, with dice from a seed.
func underEveryRuleset(t *testing.T, story string, test func(*play)) {
	t.Parallel()
	for _, f := range fittings {
		t.Run(f.rules, func(t *testing.T) {
			e, rules := f.episode(t, story)
			test(newPlay(ruletest.FromTheTop(t, rules, e)))
		})
	}
}

// withScriptedDice tells a story under the toy rules, which roll only to strike.
func withScriptedDice(t *testing.T, story string) *play {
	t.Helper()
	e, rules := toyFitting.episode(t, story)
	s, referee := ruletest.NewStory[gamecore.Referee](t, rules, e)
	s.Watchful = true
	s.Start(referee, nil)
	return newPlay(s)
}

func (p *play) called(name string) ruletest.Actor {
	p.T.Helper()
	i := slices.IndexFunc(p.Board().Models, func(m gamecore.Model) bool { return m.Name == name })
	if i < 0 {
		p.Fail("nobody is called %q", name)
	}
	return p.Actor(p.Board().Models[i].ID)
}

func (p *play) until(done func() bool) {
	p.T.Helper()
	for !done() {
		p.Give(p.standStill())
	}
}

// standStill gives no order. Where only some can act, it picks the story's own people.
func (p *play) standStill() gamecore.Answer {
	if pick := p.Question().Pick; pick != nil && pick.Max == 1 {
		for _, id := range []gamecore.ModelID{p.clerk.ID, p.ann.ID} {
			if slices.Contains(pick.Among, id) {
				return gamecore.Answer{Verb: gamecore.Choose, Models: []gamecore.ModelID{id}}
			}
		}
	}
	return ai.Idle(p.Game)
}

// toTurn plays up to the first question of a turn.
func (p *play) toTurn(turn int) {
	p.T.Helper()
	p.until(func() bool { return p.Board().Turn >= turn })
}

func (p *play) toTheEnd() gamecore.Result {
	p.T.Helper()
	p.until(func() bool { return p.Board().Result.Over })
	return p.Board().Result
}

// orders gives an actor an order as soon as it can take it.
func (p *play) orders(actor ruletest.Actor, a gamecore.Answer) {
	p.T.Helper()
	a.Model = actor.ID
	p.until(func() bool { return p.Question().TakesOrders && p.Game.Check(a) == "" })
	p.Give(a)
}

func (p *play) walks(actor ruletest.Actor, x, y float64) {
	p.T.Helper()
	p.orders(actor, gamecore.Answer{Verb: gamecore.Move, At: ruletest.XY(x, y)})
}

// chooses gives an actor the first order whose label starts with one of some words, as soon as it can take it.
func (p *play) chooses(actor ruletest.Actor, labels ...string) {
	p.T.Helper()
	var found gamecore.Answer
	p.until(func() bool {
		for _, o := range p.Game.Guide().Orders(actor.ID) {
			if o.Refusal == "" && slices.ContainsFunc(labels, func(l string) bool { return strings.HasPrefix(o.Label, l) }) {
				found = o.Answer
				return p.Question().TakesOrders
			}
		}
		return false
	})
	p.Give(found)
}

// fired expects how often each trigger has, in the file's order.
func (p *play) fired(want ...int) {
	p.T.Helper()
	var got []int
	for _, beat := range p.Game.Guide().Story().Triggers {
		got = append(got, beat.Times)
	}
	if !slices.Equal(got, want) {
		p.Fail("the triggers have fired %v times, want %v", got, want)
	}
}

// hordeIn counts the models of the horde that are in a zone.
func (p *play) hordeIn(zone maps.ID) (n int) {
	for _, m := range p.Board().Models {
		if m.InPlay() && p.Game.Rules().Sides()[m.Side].Undead && p.Game.Layout().Zone(zone).Holds(m.Base) {
			n++
		}
	}
	return n
}

func (p *play) piece(id maps.ID) physics.PieceID { return p.Game.FirstLayout().Find(id) }

// trigger writes one in the file's words.
func trigger(id, when, do string, keys ...string) string {
	return fmt.Sprintf("[[trigger]]\nid = %q\nwhen = [%s]\ndo = [%s]\n%s\n", id, when, do, strings.Join(keys, "\n"))
}

// objective writes one for the survivors.
func objective(text, when string, keys ...string) string {
	id := strings.ToLower(strings.ReplaceAll(text, " ", "-"))
	return fmt.Sprintf("[[objective]]\nid = %q\nside = \"survivors\"\ntext = %q\nwhen = [%s]\n%s\n", id, text, when, strings.Join(keys, "\n"))
}

const (
	annOnTheMat = `{ who = "ann", in = "mat" }`
	keysByAnn   = "[[item]]\nid = \"keys\"\nname = \"Keys\"\nkind = \"carried\"\nat = [12, 43.6]\n"
)
