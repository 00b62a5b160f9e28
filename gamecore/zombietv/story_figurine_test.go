package zombietv

import (
	"slices"
	"strings"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/physics"
)

// figurine is a model in a [story].
type figurine struct {
	s  *story
	id gamecore.ModelID
}

// add places a profile with no options taken. Survivors face east and zombies
// west. They are named as in "Survivor 1" and "Zombie 2".
func (s *story) add(profile maps.ProfileID, at where) figurine {
	s.t.Helper()
	return s.hire(maps.Member{Profile: profile}, at)
}

// hire places a cast member, whose options must be legal.
func (s *story) hire(m maps.Member, at where) figurine {
	s.t.Helper()
	c, problems := s.set.book.build(m)
	if len(problems) > 0 {
		s.fail("%v", problems)
	}
	side := sideOf(lookup(s.set.book.Profiles, m.Profile).Side)
	id := s.set.introduce(side, c, m.Name)
	s.set.Starting[side]++
	s.set.emit(gamecore.Event{Kind: gamecore.Placed, Model: id, At: physics.Point(at), Facing: physics.Point{X: 1 - 2*physics.Length(side)}})
	return figurine{s, id}
}

func (f figurine) unit() unit { return f.s.referee().unit(f.id) }

// The methods from here to idle arrange a model before the start. They pay no
// heed to what a cast may choose.

func (f figurine) recast(change func(*character)) figurine {
	c := *f.unit().character
	c.Effects, c.Attacks = slices.Clone(c.Effects), slices.Clone(c.Attacks)
	change(&c)
	f.unit().Character = f.s.set.characterIndex(c)
	return f
}

// armed adds weapons that hit on 4+.
func (f figurine) armed(weapons ...maps.WeaponID) figurine {
	return f.recast(func(c *character) {
		for _, id := range weapons {
			c.Attacks = append(c.Attacks, attack{weapon: *lookup(f.s.set.book.Weapons, id), Hit: 4, Dice: 1})
		}
	})
}

func (f figurine) with(effect maps.EffectID, rank int) figurine {
	return f.recast(func(c *character) { c.Effects = append(c.Effects, ranked{effect, rank}) })
}

func (f figurine) without(effects ...maps.EffectID) figurine {
	return f.recast(func(c *character) {
		c.Effects = slices.DeleteFunc(c.Effects, func(r ranked) bool { return slices.Contains(effects, r.ID) })
	})
}

func (f figurine) stat(which stat, value int) figurine {
	if which == hits {
		f.unit().Hits, f.unit().MaxHits = value, value
	}
	return f.recast(func(c *character) { c.Stats[which] = value })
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
func (f figurine) idle() figurine { f.s.idle = append(f.s.idle, f.id); return f }

// objective is what an order is aimed at: a figurine, a spot, a piece or an item.
type objective interface{ fill(*gamecore.Answer) }

type (
	where    physics.Point
	thePiece physics.PieceID // pieces count from 1, in the order given to newStory
	theItem  gamecore.ItemID
)

func (f figurine) fill(a *gamecore.Answer) { a.Target = f.id }
func (w where) fill(a *gamecore.Answer)    { a.At = physics.Point(w) }
func (p thePiece) fill(a *gamecore.Answer) { a.Piece = physics.PieceID(p) }
func (i theItem) fill(a *gamecore.Answer)  { a.Item = gamecore.ItemID(i) }

func xy(x, y float64) where { return where{X: physics.Inches(x), Y: physics.Inches(y)} }

func (f figurine) spot() where { return where(f.unit().Base.At) }

// east, west, north and south give the centre of a 25 mm base that is so many
// inches from this one's edge. Zero is base contact.
func (f figurine) east(gap float64) where  { return f.off(gap, 1, 0) }
func (f figurine) west(gap float64) where  { return f.off(gap, -1, 0) }
func (f figurine) north(gap float64) where { return f.off(gap, 0, -1) }
func (f figurine) south(gap float64) where { return f.off(gap, 0, 1) }

func (f figurine) off(gap float64, x, y physics.Length) where {
	const radius = 492
	b := f.unit().Base
	d := b.Radius + physics.Inches(gap) + radius
	return where{X: b.At.X + x*d, Y: b.At.Y + y*d}
}

// lookUp finds an order on the model's menu, and completes its answer.
func (f figurine) lookUp(label string, aims []objective) (gamecore.Option, bool) {
	var want gamecore.Answer
	for _, aim := range aims {
		aim.fill(&want)
	}
	for _, o := range f.s.game.Guide().Orders(f.id) {
		if o.Label == label && (len(aims) == 0 || o.Target == want.Target && o.Piece == want.Piece && o.Item == want.Item) {
			if o.NeedsSpot {
				o.At = want.At
			}
			return o, true
		}
	}
	return gamecore.Option{}, false
}

// order returns an order that must be on the model's menu, refused or not.
func (f figurine) order(label string, aims ...objective) gamecore.Option {
	f.s.t.Helper()
	o, ok := f.lookUp(label, aims)
	if !ok {
		f.s.fail("%s has no order %q on %v, only %q", f.unit().Name, label, aims, labelsOf(f.s.game.Guide().Orders(f.id)))
	}
	return o
}

// does gives an order.
func (f figurine) does(label string, aims ...objective) {
	f.s.t.Helper()
	o := f.order(label, aims...)
	if o.Refusal != "" {
		f.s.fail("%s is refused %q: %s", f.unit().Name, label, o.Refusal)
	}
	f.s.give(o.Answer)
}

// cannot expects an order to be refused, for a reason that holds the words.
func (f figurine) cannot(because, label string, aims ...objective) {
	f.s.t.Helper()
	if got := f.s.game.Check(f.order(label, aims...).Answer); got == "" || !strings.Contains(string(got), because) {
		f.s.fail("%s's %q is refused with %q, want %q", f.unit().Name, label, got, because)
	}
}

// lacksOrder expects an order not to be on the menu at all.
func (f figurine) lacksOrder(label string, aims ...objective) {
	f.s.t.Helper()
	if _, ok := f.lookUp(label, aims); ok {
		f.s.fail("%s is offered %q", f.unit().Name, label)
	}
}

func (f figurine) previews(label string, aims ...objective) gamecore.Preview {
	f.s.t.Helper()
	return f.s.game.Guide().Preview(f.order(label, aims...).Answer)
}

func (f figurine) is(want gamecore.Posture) {
	f.s.t.Helper()
	names := [...]string{"waiting", "standing", "prone", "a body", "removed", "escaped"}
	if u := f.unit(); u.Posture != want {
		f.s.fail("%s is %s, want %s", u.Name, names[u.Posture], names[want])
	}
}

func (f figurine) hasHits(want int) {
	f.s.t.Helper()
	if u := f.unit(); u.Hits != want {
		f.s.fail("%s has %d Hits, want %d", u.Name, u.Hits, want)
	}
}

func (f figurine) hasActions(want int) {
	f.s.t.Helper()
	if got := f.s.game.Guide().Sheet(f.id).Actions; got != want {
		f.s.fail("%s has %d actions, want %d", f.unit().Name, got, want)
	}
}

func (f figurine) holds(tokens gamecore.Tokens) {
	f.s.t.Helper()
	if u := f.unit(); u.Tokens&tokens != tokens {
		f.s.fail("%s has tokens %06b, want all of %06b", u.Name, u.Tokens, tokens)
	}
}

func (f figurine) lacks(tokens gamecore.Tokens) {
	f.s.t.Helper()
	if u := f.unit(); u.Tokens.Has(tokens) {
		f.s.fail("%s has tokens %06b, want none of %06b", u.Name, u.Tokens, tokens)
	}
}

// isAt expects its centre on a spot, to a twentieth of an inch.
func (f figurine) isAt(want where) {
	f.s.t.Helper()
	if u := f.unit(); u.Base.At.Dist(physics.Point(want)) > physics.Inch/20 {
		f.s.fail("%s is at %v, want %v", u.Name, u.Base.At, physics.Point(want))
	}
}

// isFrom expects the gap between two bases, to a twentieth of an inch.
func (f figurine) isFrom(other figurine, gap float64) {
	f.s.t.Helper()
	got := physics.Gap(f.unit().Base, other.unit().Base)
	if off := got - physics.Inches(gap); max(off, -off) > physics.Inch/20 {
		f.s.fail("%s is %v from %s, want %v\"", f.unit().Name, got, other.unit().Name, gap)
	}
}

func idsOf(models []figurine) []gamecore.ModelID {
	ids := make([]gamecore.ModelID, len(models))
	for i, f := range models {
		ids[i] = f.id
	}
	return ids
}
