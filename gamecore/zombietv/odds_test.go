package zombietv

import (
	"math"
	"slices"
	"strings"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/gamecore/zombietv/internal/catalogue"
	"deadair/internal/slowtest"
	"deadair/physics"
)

// everyFall is dice that go through all of their plain faces, like an odometer.
// Unlike a forecast, it takes no faces to be alike.
type everyFall struct {
	faces, sides []int
	rolled       int
}

func (d *everyFall) Roll(die gamecore.Die) gamecore.Face {
	if d.rolled == len(d.faces) {
		d.faces, d.sides = append(d.faces, 1), append(d.sides, int(die))
	}
	d.rolled++
	return gamecore.Face(d.faces[d.rolled-1])
}

func (d *everyFall) chance() float64 {
	p := 1.0
	for _, n := range d.sides {
		p /= float64(n)
	}
	return p
}

func (d *everyFall) next() bool {
	d.rolled = 0
	for last := len(d.faces) - 1; last >= 0; last-- {
		d.faces[last]++
		if d.faces[last] <= d.sides[last] {
			d.faces, d.sides = d.faces[:last+1], d.sides[:last+1]
			return true
		}
	}
	return false
}

// wager is an order whose preview shows odds.
type wager struct {
	s     *story
	order gamecore.Option
	// labels are the odds that must be shown.
	labels []string
	sequel *gamecore.Answer
}

// play gives the order in a real game, takes the first option of every prompt,
// and lists what came of it in the words of a preview.
func (w wager) play(seed gamecore.Seed, dice gamecore.Dice) map[string]bool {
	before := w.s.referee()
	setup := ruletest.Hotseat(Rules(), before.Episode)
	setup.Seed = seed
	g := gamecore.Arrange(Rules(), setup, before.Layout, before.clone(), dice)
	for a := w.order.Answer; ; a = w.next(g.Question()) {
		if err := g.Answer(a); err != nil {
			w.s.Fail("%+v: %v", a, err)
		}
		if q := g.Question(); q == nil || q.TakesOrders {
			break
		}
	}
	was, now := before.Visible(), g.Board()
	by := now.Model(w.order.Model)
	happened := map[string]bool{
		"Jams": by.Tokens.Has(gamecore.Jammed), "Cuts out": by.Tokens.Has(gamecore.Jammed),
		"Gets all the way": by.Base.At == w.order.At,
		"It holds":         !slices.Equal(was.Gates, now.Gates), "Something breaks": !slices.Equal(was.Gates, now.Gates),
	}
	for _, m := range now.Models {
		happened[m.Name+" is wounded"] = m.Hits < was.Model(m.ID).Hits
		if m.ID == w.order.Target {
			happened["Wounded"], happened["Stunned"] = m.Hits < was.Model(m.ID).Hits, m.Tokens.Has(gamecore.Stunned)
			happened["Goes down"], happened["Destroyed for good"] = m.Hits == 0, m.Posture == gamecore.Removed
		}
	}
	for _, e := range g.Events() {
		if e.Roll != nil && e.Model == by.ID && strings.HasPrefix(e.Roll.Outcome, "hit") {
			happened["Hit"] = true
		}
	}
	return happened
}

// next is the blow that a charge's odds are for, if that is asked, and otherwise the first answer.
func (w wager) next(q *gamecore.Question) gamecore.Answer {
	if w.sequel != nil && slices.ContainsFunc(q.Options, func(o gamecore.Option) bool { return o.Same(*w.sequel) }) {
		return *w.sequel
	}
	a, _ := q.ByPolicy(gamecore.Always)
	return a
}

func wagers(t *testing.T) map[string]wager {
	all := map[string]wager{}
	add := func(name string, by figurine, order string, at ruletest.Aim, labels ...string) {
		by.s.add("survivor", xy(45, 45)) // so that the game outlives the others
		by.s.acts(by.unit().Side, by.unit().Side)
		w := wager{s: by.s, order: by.Order(order, at), labels: labels}
		shown := by.s.Game.Guide().Preview(w.order.Answer)
		if i := slices.IndexFunc(shown.Sequels, func(s gamecore.Sequel) bool { return slices.Equal(s.Preview.Odds, shown.Odds) }); i >= 0 {
			w.sequel = &shown.Sequels[i].Answer
		}
		all[name] = w
	}
	const hit, down, gone, hurt = "Hit", "Goes down", "Destroyed for good", "Survivor 1 is wounded"

	s, ann, z := crossbowAt(t, 13)
	s.atNight()
	add("a long shot at night", ann.armed("rifle"), "Fire Rifle", z.deaf(), hit, down, gone, "Jams")

	_, ann, z = smgAt(t)
	add("a burst that can kill part-way", ann, "Fire SMG", z.without(hardToKill), hit, down, "Jams")

	s, ann, z = crossbowAt(t, 3)
	s.add("survivor", z.South(0.5)).with(bodyArmour, 0)
	add("a blast on a friend", ann.armed("shotgun"), "Fire Shotgun", z.deaf(), hit, down, gone, "Jams", "Survivor 2 is wounded")

	_, ann, z = crossbowAt(t, 7)
	add("a throw that can scatter", ann.armed("molotov"), "Throw Molotov", z.without(hardToKill), hit, down)

	_, ann, z = crossbowAt(t, 5)
	add("a wound that takes two rolls", ann, "Fire Crossbow", z.stat(catalogue.Defence, 8).with(bodyArmour, 0), hit, down, gone)

	_, ann, z = meleeWith(t, "pistol")
	add("a pistol that can be turned", ann, "Fire Pistol", z.deaf(), hit, down, gone, "Jams", hurt)

	_, ann, z = meleeWith(t, "hand-weapon")
	add("both fighters can die", ann, "Hand Weapon, all or nothing", z, hit, down, gone, hurt)

	_, ann, z = meleeWith(t, "chainsaw")
	add("a chainsaw with a free re-roll", ann.with(aGoodOffense, 0), "Chainsaw", z.stat(catalogue.Defence, 5), hit, down, gone, "Cuts out")

	_, ann, z = meleeWith(t, "brawl")
	add("a stun", ann, "Brawl", z.stat(catalogue.Defence, 3), hit, "Stunned")

	_, ann, z = chargeFrom(t, 1)
	add("a charge", ann, "Charge", z, hit, down, gone)

	s, ann, z = meleeWith(t, "brawl")
	s.add("zombie", ann.North(0))
	add("a bite that can be dodged", z, "Claws and Bite", ann.with(dodge, 0).stat(catalogue.Hits, 2), hit, "Wounded")

	s = newStory(t, ruletest.Area(physics.Rough, 0, 0, 20, 20))
	s.add("zombie", xy(30, 30))
	add("rough ground", s.add("survivor", xy(10, 10)), "Move", xy(13.5, 10), "Gets all the way")

	s = inCabin(t)
	add("a barricade", s.add("survivor", s.against(cabinDoor, -1)), "Barricade", ruletest.Piece(cabinDoor), "It holds")

	s = inCabin(t)
	add("a door", s.add("zombie", s.against(cabinDoor, 1)), "Smash", ruletest.Piece(cabinDoor), "Something breaks")
	return all
}

func (w wager) shown(t *testing.T) []gamecore.Chance {
	t.Helper()
	odds := w.s.Game.Guide().Preview(w.order.Answer).Odds
	for _, label := range w.labels {
		if !slices.ContainsFunc(odds, func(c gamecore.Chance) bool { return c.Label == label }) {
			t.Errorf("%q is not among %v", label, odds)
		}
	}
	return odds
}

func TestTheOddsShownAreThoseOfEveryFallOfTheDice(t *testing.T) {
	slowtest.Skip(t)
	for name, w := range wagers(t) {
		t.Run(name, func(t *testing.T) {
			exact := map[string]float64{}
			for dice, more := new(everyFall), true; more; more = dice.next() {
				for label, happened := range w.play(0, dice) {
					if happened {
						exact[label] += dice.chance()
					}
				}
			}
			for _, c := range w.shown(t) {
				if !sameChance(c.P, exact[c.Label]) {
					t.Errorf("%s: shown as %.5f, but happens %.5f of the time", c.Label, c.P, exact[c.Label])
				}
			}
		})
	}
}

func TestTheOddsShownAreTheFrequenciesOfSeededGames(t *testing.T) {
	slowtest.Skip(t)
	const games = 1000
	for name, w := range wagers(t) {
		t.Run(name, func(t *testing.T) {
			times := map[string]float64{}
			for seed := range gamecore.Seed(games) {
				for label, happened := range w.play(seed, nil) {
					if happened {
						times[label]++
					}
				}
			}
			for _, c := range w.shown(t) {
				if sigma := math.Sqrt(games * c.P * (1 - c.P)); math.Abs(times[c.Label]-games*c.P) > 4*sigma {
					t.Errorf("%s: shown as %.3f, but happened %v times in %d", c.Label, c.P, times[c.Label], games)
				}
			}
		})
	}
}
