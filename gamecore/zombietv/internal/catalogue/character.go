package catalogue

import (
	"cmp"
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/physics"
)

// Character is a profile with its options taken. A game keeps its own copy of
// each, so a save outlives changes to the book's data.
type Character struct {
	Archetype maps.ProfileID `json:"archetype"`
	Title     string         `json:"title"`
	Rank      Rank           `json:"rank"`
	Ratings   maps.Ratings   `json:"ratings"`
	Stats     Stats          `json:"stats"`
	Effects   []RankedEffect `json:"effects,omitempty"`
	Attacks   []Attack       `json:"attacks"`
	Picture   maps.Style     `json:"figure"`
	Colours   maps.Colours   `json:"colours,omitzero"`
	Holding   maps.WeaponID  `json:"holding,omitempty"`
	Radius    physics.Length `json:"radius"`
	// Undead is its nature, whichever side it plays for.
	Undead  bool           `json:"undead,omitempty"`
	Guest   bool           `json:"guest,omitempty"`
	Partner maps.ProfileID `json:"partner,omitempty"`
	Like    maps.ProfileID `json:"like,omitempty"`
}

// EffectIndex returns where the character lists an effect, or -1.
func (c *Character) EffectIndex(id maps.EffectID) int {
	for i := range c.Effects {
		if c.Effects[i].ID == id {
			return i
		}
	}
	return -1
}

// Has reports whether the character has an effect.
func (c *Character) Has(id maps.EffectID) bool { return c.EffectIndex(id) >= 0 }

// Ranks is the character's rank in an effect, or 0.
func (c *Character) Ranks(id maps.EffectID) int {
	if i := c.EffectIndex(id); i >= 0 {
		return c.Effects[i].Rank
	}
	return 0
}

// showpiece is the weapon that the figure holds: unless its profile says, the last, which is
// the one that was chosen or bought.
func (c *Character) showpiece() maps.WeaponID {
	return cmp.Or(c.Holding, c.Attacks[len(c.Attacks)-1].Look())
}

// IsSidekickOf reports whether another is its partner, or was made from that profile.
func (c *Character) IsSidekickOf(other *Character) bool {
	return c.Partner == cmp.Or(other.Like, other.Archetype)
}

// Model returns the character as it first appears, waiting and unnamed.
func (c *Character) Model(side gamecore.Side) gamecore.Model {
	return gamecore.Model{
		Side: side, Profile: c.Archetype, Figure: c.Picture, Colours: c.Colours, Holding: c.showpiece(),
		Base: physics.Base{Radius: c.Radius}, Facing: physics.Point{X: 1}, Hits: c.Stats[Hits], MaxHits: c.Stats[Hits],
	}
}

const usualBaseMM = 25

// draft builds one member of a cast, and lists every rule that its options
// break. The problems' keys are relative to the member.
type draft struct {
	Character
	book     *Book
	profile  *Profile
	problems []maps.Problem
	// spareEffects counts the free special effects that have not been taken.
	spareEffects int
	// freeEffects and freeAdds count those that have been.
	freeEffects, freeAdds int
}

// Build returns the character that a member describes.
func (b *Book) Build(m maps.Member) (Character, []maps.Problem) {
	p := b.Profile(m.Profile)
	if p == nil {
		return Character{}, []maps.Problem{{Key: "profile", Cause: Unknown("profile", b.Profiles, m.Profile)}}
	}
	a := b.drafted(p, m)
	return a.Character, a.problems
}

func (b *Book) drafted(p *Profile, m maps.Member) draft {
	const radiusPerMM = 19685 // millionths of an inch
	a := draft{book: b, profile: p, Character: Character{
		Archetype: p.ID, Title: p.Name, Rank: p.Rank, Ratings: p.Ratings, Stats: p.Stats,
		Undead: SideOf(p.Side) == Zombies, Guest: p.Guest, Partner: p.Partner, Like: p.Like, Colours: p.Colours, Holding: p.Holding,
		Effects: slices.Clone(p.Effects),
		Picture: cmp.Or(p.Figure, maps.Style(p.ID)),
		Radius:  physics.Length(cmp.Or(p.BaseMM, usualBaseMM) * radiusPerMM / 1000),
	}}
	a.adjust(m.Raise, m.Lower)
	a.chooseEffects(m.Effects, m.Without)
	a.arm(m.Weapons)
	a.improve(m.Improve)
	return a
}

// Plain returns a profile with no options taken.
func (b *Book) Plain(id maps.ProfileID) Character {
	c, _ := b.Build(maps.Member{Profile: id})
	return c
}

func (a *draft) object(key, cause string) {
	a.problems = append(a.problems, maps.Problem{Key: key, Cause: cause})
}

// atMost words a limit, as in "at most 2 disadvantages" or "no disadvantages".
func atMost(n int, one, many string) string {
	switch n {
	case 0:
		return "no " + many
	case 1:
		return "at most one " + one
	}
	return fmt.Sprintf("at most %d %s", n, many)
}

// Improvise returns how the character uses a weapon that it has found: with its
// best hit number for attacks of that kind, or 4+ if it has none.
func (c *Character) Improvise(w Weapon) Attack {
	found := Attack{Weapon: w, Dice: 1}
	for i := range c.Attacks {
		at := &c.Attacks[i]
		if !at.Is(Placed) && at.IsMelee() == w.IsMelee() && (found.Hit == 0 || at.Hit < found.Hit) {
			found.Hit = at.Hit
		}
	}
	found.Hit = cmp.Or(found.Hit, 4)
	return found
}
