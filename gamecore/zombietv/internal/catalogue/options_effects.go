package catalogue

import (
	"fmt"
	"slices"

	"deadair/maps"
)

// chooseEffects gives up basic special effects and takes additional ones.
func (a *draft) chooseEffects(chosen, without []maps.EffectID) {
	opts := &a.profile.Options
	chosen = a.takeEither(chosen)
	a.giveUp(without)
	var additional, drawbacks, upgrades int
	for _, id := range chosen {
		e := a.book.Effect(id)
		up := Lookup(opts.Upgrades, id)
		switch {
		case e == nil:
			a.object("effects", Unknown("special effect", a.book.Effects, id))
		case up != nil:
			upgrades++
			a.Ratings += up.Ratings
			a.Effects = append(a.Effects, up.Effect)
		case e.Group == Disadvantages && opts.Disadvantages > 0:
			drawbacks++
			a.gain(e)
		case slices.Contains(opts.Groups, e.Group):
			additional++
			a.gain(e)
		default:
			a.object("effects", fmt.Sprintf("%s cannot take %s", a.Title, e.Name))
		}
	}
	if upgrades > 1 {
		a.object("effects", a.Title+" can buy at most one special effect")
	}
	if drawbacks > opts.Disadvantages {
		a.object("effects", a.Title+" can take "+atMost(opts.Disadvantages, "disadvantage", "disadvantages"))
	}
	allowed := opts.Additional + min(drawbacks, opts.Disadvantages) + min(len(without), 1)
	a.freeEffects = additional
	a.spareEffects = max(allowed-additional, 0)
	if additional > allowed {
		a.object("effects", fmt.Sprintf("%s has %d additional special effects but can take %d; a disadvantage, or giving up a basic effect, earns one more",
			a.Title, additional, allowed))
	}
	if a.Has(Loner) && a.Has(Leader) && (slices.Contains(chosen, Loner) || slices.Contains(chosen, Leader)) {
		a.object("effects", "a Loner cannot be a Leader")
	}
}

// SpareEffects is how many more special effects a member could take for nothing. Its profile must exist.
func (b *Book) SpareEffects(m maps.Member) int {
	return b.drafted(b.Profile(m.Profile), m).spareEffects
}

// takeEither settles the profile's free choice, and returns the other effects chosen.
func (a *draft) takeEither(chosen []maps.EffectID) []maps.EffectID {
	either := a.profile.Options.EitherEffect
	if len(either) == 0 {
		return chosen
	}
	i := slices.IndexFunc(chosen, func(id maps.EffectID) bool { return slices.Contains(either, id) })
	if i < 0 {
		a.Effects = append(a.Effects, RankedEffect{ID: either[0]})
		return chosen
	}
	a.Effects = append(a.Effects, RankedEffect{ID: chosen[i]})
	return slices.Concat(chosen[:i], chosen[i+1:])
}

func (a *draft) giveUp(without []maps.EffectID) {
	allowed := min(a.profile.Options.Additional, 1)
	if len(without) > allowed {
		a.object("without", a.Title+" can give up "+atMost(allowed, "basic special effect", "special effects"))
	}
	for _, id := range without {
		e := a.book.Effect(id)
		switch {
		case e == nil:
			a.object("without", Unknown("special effect", a.book.Effects, id))
		case !a.Has(id) || e.Group == "":
			a.object("without", fmt.Sprintf("%s is not one of %s's basic special effects", e.Name, a.Title))
		default:
			i := a.EffectIndex(id)
			a.Effects = slices.Delete(a.Effects, i, i+1)
		}
	}
}

// gain adds an effect, or raises the rank of one that the model has.
func (a *draft) gain(e *Effect) {
	switch i := a.EffectIndex(e.ID); {
	case i < 0:
		a.Effects = append(a.Effects, RankedEffect{e.ID, min(e.Step, 1)})
	case e.Step > 0:
		a.Effects[i].Rank += e.Step
	default:
		a.object("effects", a.Title+" already has "+e.Name)
	}
}

// The effects that exclude each other.
const (
	Leader maps.EffectID = "leader"
	Loner  maps.EffectID = "loner"
)

// BasicEffects returns the effects that a model has for nothing, given those that it has chosen.
func (p *Profile) BasicEffects(chosen []maps.EffectID) []RankedEffect {
	a := draft{profile: p, Character: Character{Effects: slices.Clone(p.Effects)}}
	a.takeEither(chosen)
	return a.Effects
}
