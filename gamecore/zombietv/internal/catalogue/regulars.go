package catalogue

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/maps"
)

// What a season charges for the options that a cast builder gives away, and what it counts the rest as.
const (
	addWorth       maps.Ratings = 5
	effectWorth    maps.Ratings = 3
	injuryWorth    maps.Ratings = 3
	leastFindWorth maps.Ratings = 2
)

// seasoned returns a profile with the room to grow that a season gives it.
func seasoned(p Profile) Profile {
	opts := &p.Options
	if opts.Additional > 0 {
		opts.Additional++
	}
	opts.Adds.Free = cmp.Or(opts.Adds.Free, 2)
	if opts.Improve.Best == 0 {
		opts.Improve.Ratings = 5
		opts.Improve.Best = 3
		opts.Improve.Times = 1
	}
	return p
}

// Seasoned returns the book with every profile's options as a season has them.
func (b *Book) Seasoned() *Book {
	wider := *b
	wider.Profiles = make([]Profile, len(b.Profiles))
	for i, p := range b.Profiles {
		wider.Profiles[i] = seasoned(p)
	}
	return &wider
}

// Injury lowers one attribute by one.
type Injury struct {
	ID   gamecore.InjuryID
	Name string
	Stat Stat
}

// Injuries has one for each face of a die.
var Injuries = [...]Injury{
	{"cracked-ribs", "Cracked ribs", Defence},
	{"bad-leg", "A bad leg", Movement},
	{"bad-arm", "A bad arm", Strength},
	{"twisted-knee", "A twisted knee", Agility},
	{"concussion", "Concussion", Intelligence},
	{"the-shakes", "The shakes", Morale},
}

func (i Injury) key() gamecore.InjuryID { return i.ID }

// InjuryOf returns the injury with an id, or nil.
func InjuryOf(id gamecore.InjuryID) *Injury { return Lookup(Injuries[:], id) }

// Penalty is as in "Move −1".
func (i Injury) Penalty() string { return StatNames[i.Stat] + " −1" }

// Regular returns the character that one of a season's cast plays, without its finds.
// The error says why it cannot play. An attack or an effect that does not suit its profile is no bar,
// since a later episode may have changed that profile.
func (b *Book) Regular(m gamecore.CastMember) (Character, error) {
	p := b.Profile(m.Profile)
	if p == nil {
		return Character{}, maps.Problem{Key: "profile", Cause: Unknown("profile", b.Profiles, m.Profile)}
	}
	a := b.drafted(new(seasoned(*p)), m.Member)
	if i := slices.IndexFunc(a.problems, func(p maps.Problem) bool { return p.Key == "raise" || p.Key == "lower" }); i >= 0 {
		return Character{}, a.problems[i]
	}
	if err := b.checkKnown(m); err != nil {
		return Character{}, err
	}
	if a.Undead {
		return Character{}, fmt.Errorf("%s is not one of the %s", a.Title, SideIDs[Survivors])
	}
	for _, id := range m.Injuries {
		injury := InjuryOf(id)
		if injury == nil {
			return Character{}, maps.Problem{Key: "injuries", Cause: Unknown("injury", Injuries[:], id)}
		}
		if a.Stats[injury.Stat] > 1 {
			a.Stats[injury.Stat]--
		}
	}
	return a.Character, nil
}

// checkKnown says which of a member's weapons, effects or finds the book lacks.
func (b *Book) checkKnown(m gamecore.CastMember) error {
	for _, id := range m.Weapons {
		if b.Weapon(id) == nil {
			return errors.New(Unknown("weapon", b.Weapons, id))
		}
	}
	for _, id := range m.Effects {
		if b.Effect(id) == nil {
			return errors.New(Unknown("special effect", b.Effects, id))
		}
	}
	for _, find := range m.Finds {
		if w, _ := b.Found(find.Weapon); w == nil {
			return errors.New(Unknown("weapon", b.Weapons, find.Weapon))
		}
	}
	return nil
}

// Armed is Regular, with the finds among its attacks.
func (b *Book) Armed(m gamecore.CastMember) (Character, error) {
	c, err := b.Regular(m)
	if err != nil {
		return c, err
	}
	c.Attacks = slices.Clip(c.Attacks)
	for _, find := range m.Finds {
		w, _ := b.Found(find.Weapon)
		c.Attacks = append(c.Attacks, Attack{Weapon: *w, Hit: find.Hit, Dice: 1})
	}
	return c, nil
}

// Worth is the ratings of one who can play, with its free options and its finds priced, less its injuries.
func (b *Book) Worth(m gamecore.CastMember) maps.Ratings {
	a := b.drafted(new(seasoned(*b.Profile(m.Profile))), m.Member)
	worth := a.Ratings + addWorth*maps.Ratings(a.freeAdds) + effectWorth*maps.Ratings(a.freeEffects)
	for _, find := range m.Finds {
		w, _ := b.Found(find.Weapon)
		worth += max(w.Ratings, leastFindWorth)
	}
	return max(worth-injuryWorth*maps.Ratings(len(m.Injuries)), 1)
}
