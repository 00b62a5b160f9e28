package zombietv

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/gamecore/zombietv/internal/catalogue"
	"deadair/maps"
	"deadair/physics"
)

// figurine is a model in a [story].
type figurine struct {
	ruletest.Actor
	s *story
}

func (s *story) figurine(id gamecore.ModelID) figurine { return figurine{s.Actor(id), s} }

// where is a spot on the table.
type where = ruletest.Spot

var xy = ruletest.At

// add places a profile with no options taken. Survivors face east and zombies
// west. They are named as in "Survivor 1" and "Zombie 2".
func (s *story) add(profile maps.ProfileID, at where) figurine {
	s.T.Helper()
	return s.hire(maps.Member{Profile: profile}, at)
}

// hire places a cast member, whose options must be legal.
func (s *story) hire(m maps.Member, at where) figurine {
	s.T.Helper()
	c, problems := s.set.book().Build(m)
	if len(problems) > 0 {
		s.Fail("%v", problems)
	}
	side := catalogue.SideOf(s.set.book().Profile(m.Profile).Side)
	id := s.set.introduce(side, c, m.Name)
	s.set.Scenario.Starting[side]++
	s.set.Emit(gamecore.Event{Kind: gamecore.Placed, Model: id, At: physics.Point(at), Facing: physics.Point{X: 1 - 2*physics.Length(side)}})
	return s.figurine(id)
}

func (f figurine) unit() unit { return f.s.referee().Unit(f.ID) }

// The methods from here to idle arrange a model before the start. They pay no
// heed to what a cast may choose.

func (f figurine) recast(change func(*catalogue.Character)) figurine {
	c := *f.unit().Character
	c.Effects, c.Attacks = slices.Clone(c.Effects), slices.Clone(c.Attacks)
	change(&c)
	f.unit().CharacterIndex = f.s.set.characterIndex(c)
	return f
}

// armed adds weapons that hit on 4+.
func (f figurine) armed(weapons ...maps.WeaponID) figurine {
	return f.recast(func(c *catalogue.Character) {
		for _, id := range weapons {
			c.Attacks = append(c.Attacks, catalogue.Attack{Weapon: *f.s.set.book().Weapon(id), Hit: 4, Dice: 1})
		}
	})
}

func (f figurine) with(effect maps.EffectID, rank int) figurine {
	return f.recast(func(c *catalogue.Character) {
		c.Effects = append(c.Effects, catalogue.RankedEffect{ID: effect, Rank: rank})
	})
}

func (f figurine) without(effects ...maps.EffectID) figurine {
	return f.recast(func(c *catalogue.Character) {
		c.Effects = slices.DeleteFunc(c.Effects, func(r catalogue.RankedEffect) bool { return slices.Contains(effects, r.ID) })
	})
}

func (f figurine) stat(which catalogue.Stat, value int) figurine {
	if which == catalogue.Hits {
		f.unit().Hits, f.unit().MaxHits = value, value
	}
	return f.recast(func(c *catalogue.Character) { c.Stats[which] = value })
}

func (f figurine) hitsLeft(n int) figurine { f.unit().Hits = n; return f }

func (f figurine) facing(at where) figurine { f.s.set.face(f.unit(), physics.Point(at)); return f }

func (f figurine) posed(p gamecore.Posture) figurine {
	f.unit().Posture = p
	if p == gamecore.Body {
		f.unit().Hits = 0
	}
	return f
}

func (f figurine) marked(tokens gamecore.Tokens) figurine { f.unit().Tokens |= tokens; return f }

func (f figurine) stunned() figurine { return f.posed(gamecore.Prone).marked(gamecore.Stunned) }

// deaf keeps a zombie from reacting to gunfire, which saves scripting that die.
func (f figurine) deaf() figurine { return f.without(zombieReactions) }

// idle leaves it without a token when its side's action phase starts.
func (f figurine) idle() figurine { f.s.idle = append(f.s.idle, f.ID); return f }
