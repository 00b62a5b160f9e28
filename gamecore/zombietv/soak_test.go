package zombietv

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/ai"
	"deadair/gamecore/internal/ruletest"
	"deadair/gamecore/zombietv/internal/casting"
	"deadair/gamecore/zombietv/internal/catalogue"
	"deadair/internal/slowtest"
	"deadair/maps"
	"deadair/physics"
)

var soakGames = flag.Int("soak", 0, "play this many random games of each episode, and require that every effect and card fires")

// TestRandomCastsAndRandomPlayKeepTheTableSound checks the whole table after every step.
func TestRandomCastsAndRandomPlayKeepTheTableSound(t *testing.T) {
	slowtest.Skip(t)
	const quick = 8
	games := max(*soakGames, quick)
	tally := &firings{count: map[gamecore.RuleID]int{}}
	t.Run("play", func(t *testing.T) {
		for _, entry := range builtins() {
			t.Run(string(entry.ID), func(t *testing.T) {
				t.Parallel()
				soak(t, entry.Episode, games, nil, tally)
			})
		}
		t.Run("late-show", func(t *testing.T) {
			t.Parallel()
			e := ruletest.Builtin(t, "the-cabin-in-the-woods")
			e.Book.Cards.With = []maps.ID{"late-show"}
			soak(t, e, games, nil, tally)
		})
		// Seduce needs a living enemy, which no episode of the book has.
		t.Run("living-villains", func(t *testing.T) {
			t.Parallel()
			e := ruletest.Builtin(t, "break-down")
			e.Specials = append(e.Specials, casting.LivingVillains)
			horde := e.Side(sideIDs[zombies])
			horde.Deploy.Zones, horde.Share, horde.Fill = e.Side(sideIDs[survivors]).Deploy.Zones, 0, ""
			soak(t, e, games/4, []maps.Member{{Profile: "cop", Count: 1}, {Profile: "survivor", Count: 3}, {Profile: catalogue.BasicZombie, Count: 4}}, tally)
		})
	})

	known := map[gamecore.RuleID]bool{"": true}
	var report []string
	for _, a := range Rules().Reference() {
		known[a.ID] = true
		if a.Chapter == "Special effects" || strings.HasSuffix(a.Chapter, "cards") {
			report = append(report, fmt.Sprintf("%s %d", a.ID, tally.count[a.ID]))
			if *soakGames > 0 && tally.count[a.ID] == 0 {
				t.Errorf("%s never fired", a.Title)
			}
		}
	}
	for id := range tally.count {
		if !known[id] {
			t.Errorf("play refers to the rule %q, which the reference does not have", id)
		}
	}
	t.Log(strings.Join(report, ", "))
}

func soak(t *testing.T, episode *maps.Episode, games int, horde []maps.Member, tally *firings) {
	const limit = 200_000
	layout := episode.Layout()
	for seed := range gamecore.Seed(games) {
		e := episode.Clone()
		for _, trigger := range e.Triggers {
			for i, a := range trigger.Do {
				if a.Otherwise != "" { // its speaker is not in a random cast
					trigger.Do[i].Who = maps.Who(sideIDs[survivors])
				}
			}
		}
		for _, side := range []gamecore.Side{survivors, zombies} {
			members := Rules().Casting().RandomCast(e, side, 200, seed)
			if side == zombies && horde != nil {
				members = horde
			}
			terms := e.Side(sideIDs[side])
			terms.Models, terms.Fill = members, ""
		}
		if problems := Rules().Check(e); len(problems) > 0 {
			t.Fatalf("seed %d: the random casts are illegal: %v", seed, problems)
		}
		setup := gamecore.Setup{Episode: e, Seats: gamecore.Seats(gamecore.Random, gamecore.Random), Seed: seed}
		rules := &watchedRules{Ruleset: Rules(), t: t, seed: seed, sound: map[gamecore.ModelID]physics.Base{}}
		g, err := gamecore.NewOn(rules, setup, layout)
		if err == nil {
			err = g.PlayOut(gamecore.Playout{Players: ai.Players(setup.Seats), Limit: limit})
		}
		if err != nil || !g.Board().Result.Over {
			t.Fatalf("seed %d: the game did not end: %v", seed, err)
		}
		tally.read(g.Guide().(watched).game, g.Events())
	}
}

// watchedRules start games whose referee is checked after each step.
type watchedRules struct {
	gamecore.Ruleset
	t    *testing.T
	seed gamecore.Seed
	// sound holds each model's base when it was last found to be well placed, with
	// the doors as they were in ways.
	sound map[gamecore.ModelID]physics.Base
	ways  *ways
}

type watched struct {
	*game
	by *watchedRules
}

func (r *watchedRules) Start(setup gamecore.Setup, layout *maps.Layout) gamecore.Referee {
	return watched{r.Ruleset.Start(setup, layout).(*game), r}
}

func (w watched) Clone() gamecore.Referee { return watched{w.clone(), w.by} }

func (w watched) Advance(s *gamecore.Step) {
	w.game.Advance(s)
	if w.by.ways != w.currentWays() {
		w.by.ways = w.currentWays()
		clear(w.by.sound)
	}
	if fault := w.fault(w.by.sound); fault != "" {
		w.by.t.Fatalf("seed %d, turn %d: %s", w.by.seed, w.Board.Turn, fault)
	}
}

// fault describes the first thing that no game should ever come to.
func (g *game) fault(sound map[gamecore.ModelID]physics.Base) string {
	terrain := g.terrain()
	for i := range g.Board.Models {
		m := &g.Board.Models[i]
		if m.Hits < 0 || m.Hits > m.MaxHits || m.InPlay() && m.Hits == 0 {
			return fmt.Sprintf("%s has %d Hits", m.Name, m.Hits)
		}
		if !m.InPlay() {
			delete(sound, m.ID)
			continue
		}
		if was, ok := sound[m.ID]; ok && was == m.Base {
			continue
		}
		sound[m.ID] = m.Base
		if !terrain.Fits(m.Base) {
			return fmt.Sprintf("%s is in a wall or off the table, at %+v", m.Name, m.Base)
		}
		for j := range g.Board.Models {
			if other := &g.Board.Models[j]; j != i && other.InPlay() && physics.Overlap(m.Base, other.Base) {
				return m.Name + " overlaps " + other.Name
			}
		}
	}
	if slices.ContainsFunc(g.Board.Counters, func(c gamecore.Counter) bool { return c.Value < 0 }) || g.luck() > g.FullLuck {
		return fmt.Sprintf("the counters stand at %v", g.Board.Counters)
	}
	if slices.ContainsFunc(g.Board.Gates, func(gate gamecore.Gate) bool { return gate.Barricades < 0 || gate.Barricades > g.capacity(&gate) }) {
		return "a gate has an impossible number of barricades"
	}
	if slices.ContainsFunc(g.Stack, func(a activation) bool { return a.Actions < 0 }) {
		return "a model has spent actions that it did not have"
	}
	for i, c := range g.Board.Cards {
		copies := 0
		for _, other := range g.Board.Cards[:i+1] {
			if other.Rule == c.Rule && other.Place != gamecore.Returned {
				copies++
			}
			if other.ID != c.ID && c.Holder != 0 && other.Holder == c.Holder {
				return g.Unit(c.Holder).Name + " holds two weapon cards"
			}
		}
		if copies > max(g.kindOf(c.ID).Count, 1) {
			return "the card " + c.Text + " is in two places"
		}
	}
	return ""
}

// firings counts how often each rule has had an effect.
type firings struct {
	sync.Mutex
	count map[gamecore.RuleID]int
}

// read goes through a finished game. Most rules name themselves in the events;
// the passive ones are recognised by the moments at which they apply.
func (f *firings) read(g *game, events []gamecore.Event) {
	f.Lock()
	defer f.Unlock()
	var board gamecore.Board
	moves := map[gamecore.ModelID]int{}
	for i := range events {
		e := &events[i]
		// Taking up a weapon card is not yet using it.
		if e.Kind != gamecore.CardChanged || g.kindOf(e.Card.ID).Weapon == nil {
			f.count[e.Rule]++
		}
		if e.Roll != nil {
			f.count[e.Roll.Rule]++
			for _, m := range e.Roll.Modifiers {
				f.count[m.Rule]++
			}
		}
		switch e.Kind {
		case gamecore.PhaseBegan:
			clear(moves)
		case gamecore.Moved:
			moves[e.Model]++
		}
		if e.Model != 0 && board.Has(e.Model) {
			for _, id := range passives(g, &board, e, moves[e.Model]) {
				f.count[catalogue.RuleOf(id)]++
			}
		}
		board.Apply(e)
	}
	for u := range g.everyone(survivors) {
		f.count[catalogue.RuleOf(luck)] += min(u.Ranks(luck), 1)
	}
}

// passives lists the effects without events of their own that bear on an event.
func passives(g *game, b *gamecore.Board, e *gamecore.Event, moves int) (fired []maps.EffectID) {
	u, m := g.Unit(e.Model), b.Model(e.Model)
	note := func(of unit, id maps.EffectID, applies bool) {
		if applies && of.Has(id) {
			fired = append(fired, id)
		}
	}
	for i := range b.Models {
		v, other := g.Unit(b.Models[i].ID), &b.Models[i]
		if !other.InPlay() || other.ID == m.ID {
			continue
		}
		led := u.Has(leader) && e.Kind == gamecore.Marked && e.Tokens&^m.Tokens == gamecore.Spent &&
			other.Side == m.Side && other.Tokens == 0 && physics.Within(m.Base, other.Base, near)
		note(v, loner, led)
		note(v, animal, led)
		note(v, fanatic, e.Kind == gamecore.Posed && (e.Rule == "shaken" || e.Rule == "wiped-out"))
		if e.Kind == gamecore.Moved && other.Side != m.Side {
			gap := physics.Gap(physics.Base{At: e.Path[len(e.Path)-1], Radius: m.Base.Radius}, other.Base)
			note(v, blocker, gap > blockerReach-2*physics.Contact && gap < blockerReach)
		}
		note(v, sixthSense, e.Kind == gamecore.Struck && e.Target == other.ID && physics.Behind(other.Base, other.Facing, m.Base))
	}
	if e.Kind == gamecore.Moved {
		terrain := g.terrain()
		note(u, hunger, true)
		note(u, fast, moves == 2)
		note(u, slow, terrain.Going(m.Base, physics.Route{Points: e.Path}).Rough)
	}
	if e.Kind == gamecore.Shot {
		note(u, eagleEyes, e.Target != 0 && physics.Gap(m.Base, b.Model(e.Target).Base) > 12*physics.Inch && m.Tokens.Has(gamecore.Aimed))
	}
	if e.Roll != nil {
		note(u, weightInNumbers, strings.Contains(e.Roll.Text, "Weight in Numbers"))
		note(u, fistsOfFury, strings.Contains(e.Roll.Text, "Fists of Fury"))
	}
	return fired
}
