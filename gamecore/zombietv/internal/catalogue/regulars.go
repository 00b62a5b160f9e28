package catalogue

import (
	"cmp"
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
// The error says why it cannot play.
func (b *Book) Regular(m gamecore.CastMember) (Character, error) {
	p := b.Profile(m.Profile)
	if p == nil {
		return Character{}, maps.Problem{Key: "profile", Cause: Unknown("profile", b.Profiles, m.Profile)}
	}
	a := b.drafted(new(seasoned(*p)), m.Member)
	if len(a.problems) > 0 {
		return Character{}, a.problems[0]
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
	for _, find := range m.Finds {
		if w, _ := b.Found(find.Weapon); w == nil {
			return Character{}, fmt.Errorf("no weapon is called %q", find.Weapon)
		}
		if find.Hit < 1 || find.Hit > gamecore.Face(gamecore.D6) {
			return Character{}, fmt.Errorf("the %s cannot hit on %d", find.Weapon, find.Hit)
		}
	}
	return a.Character, nil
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
