package zombietv

import (
	"iter"
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/zombietv/internal/catalogue"
	"deadair/maps"
	"deadair/physics"
)

// near is the distance that most rules about friends and company use.
const near = 6 * physics.Inch

// unit is everything known about one model. It points into the game, and goes
// stale when another model enters; keep ids across that.
type unit struct {
	*gamecore.Model
	*record
	*catalogue.Character
	g *game
}

// Identity implements [skirmish.Unit].
func (u unit) Identity() gamecore.ModelID { return u.ID }

// Unit implements [skirmish.Rules].
func (g *game) Unit(id gamecore.ModelID) unit {
	r := &g.Records[id-1]
	return unit{g.Board.Model(id), r, &g.Characters[r.CharacterIndex], g}
}

// everyone yields every model that has played for a side, or is about to.
func (g *game) everyone(side gamecore.Side) iter.Seq[unit] {
	return func(yield func(unit) bool) {
		for i := range g.Board.Models {
			if m := &g.Board.Models[i]; m.Side == side && m.Posture != gamecore.Bystander && !yield(g.Unit(m.ID)) {
				return
			}
		}
	}
}

// inPlay yields a side's models that are on the table and not Living Dead.
func (g *game) inPlay(side gamecore.Side) iter.Seq[unit] {
	return func(yield func(unit) bool) {
		for i := range g.Span(side) {
			if m := &g.Board.Models[i]; m.Side == side && m.InPlay() && !yield(g.Unit(m.ID)) {
				return
			}
		}
	}
}

// which lists a side's models in play that match.
func (g *game) which(side gamecore.Side, match func(unit) bool) (ids []gamecore.ModelID) {
	for u := range g.inPlay(side) {
		if match(u) {
			ids = append(ids, u.ID)
		}
	}
	return ids
}

// count is the number of a side's models in play that match.
func (g *game) count(side gamecore.Side, match func(unit) bool) (n int) {
	for u := range g.inPlay(side) {
		if match(u) {
			n++
		}
	}
	return n
}

// anyone reports whether any model that a side has had matches, in play or not.
func (g *game) anyone(side gamecore.Side, match func(unit) bool) bool {
	for u := range g.everyone(side) {
		if match(u) {
			return true
		}
	}
	return false
}

// nearest returns the side's model in play that is closest to b, and its gap.
func (g *game) nearest(side gamecore.Side, b physics.Base) (id gamecore.ModelID, gap physics.Length) {
	for i := range g.Span(side) {
		if m := &g.Board.Models[i]; m.Side == side && m.InPlay() && (id == 0 || physics.Within(b, m.Base, gap-1)) {
			id = m.ID
			gap = physics.Gap(b, m.Base)
		}
	}
	return id, gap
}

// sortBy orders ids by a key, lowest first, keeping ties as they are.
func (g *game) sortBy(ids []gamecore.ModelID, key func(unit) int) {
	type keyed struct {
		id  gamecore.ModelID
		key int
	}
	list := make([]keyed, 0, 64) // on the stack, for all but a huge horde
	for _, id := range ids {
		list = append(list, keyed{id, key(g.Unit(id))})
	}
	slices.SortStableFunc(list, func(a, b keyed) int { return a.key - b.key })
	for i := range list {
		ids[i] = list[i].id
	}
}

func (u unit) stunned() bool { return u.Tokens.Has(gamecore.Stunned) }

// able reports whether the model is in play with no status.
func (u unit) able() bool { return u.InPlay() && !u.Tokens.Has(statuses) }

func (u unit) standing() bool { return u.Posture == gamecore.Standing }

func (u unit) is(v unit) bool { return u.ID == v.ID }

func (u unit) escaped() bool { return u.Posture == gamecore.Escaped }

func (u unit) prone() bool { return u.Posture == gamecore.Prone }

// beside reports whether v is another model within 6".
func (u unit) beside(v unit) bool { return u.ID != v.ID && physics.Within(u.Base, v.Base, near) }

func (u unit) strength() int {
	if u.ThisTurn.Mighty {
		return max(u.Stats[catalogue.Strength], greatStrengthValue)
	}
	return u.Stats[catalogue.Strength]
}

// canUse reports whether the model has an effect and has not used it up, for
// the turn or for the game.
func (u unit) canUse(id maps.EffectID) bool {
	i := u.EffectIndex(id)
	return i >= 0 && (u.ThisTurn.Used|u.Exhausted)&(1<<i) == 0
}

func (u unit) useForTurn(id maps.EffectID) { u.ThisTurn.Used |= 1 << u.EffectIndex(id) }

func (u unit) useForGame(id maps.EffectID) { u.Exhausted |= 1 << u.EffectIndex(id) }

// working yields the attacks that the model can make now.
func (u unit) working() iter.Seq2[slot, *catalogue.Attack] {
	return func(yield func(slot, *catalogue.Attack) bool) {
		for i := range u.Attacks {
			if !(u.Stalled | u.UsedUp).has(slot(i)) && !yield(slot(i), &u.Attacks[i]) {
				return
			}
		}
	}
}
