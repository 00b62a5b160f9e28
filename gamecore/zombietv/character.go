package zombietv

import (
	"cmp"
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/physics"
)

// character is a profile with its options taken. A game keeps its own copy of
// each, so a save outlives changes to the book's data.
type character struct {
	Archetype maps.ProfileID `json:"archetype"`
	Title     string         `json:"title"`
	Rank      rank           `json:"rank"`
	Ratings   maps.Ratings   `json:"ratings"`
	Stats     stats          `json:"stats"`
	Effects   []ranked       `json:"effects,omitempty"`
	Attacks   []attack       `json:"attacks"`
	Picture   maps.Style     `json:"figure"`
	Radius    physics.Length `json:"radius"`
	// Undead is its nature, whichever side it plays for.
	Undead  bool           `json:"undead,omitempty"`
	Guest   bool           `json:"guest,omitempty"`
	Partner maps.ProfileID `json:"partner,omitempty"`
}

// effectIndex returns where the character lists an effect, or -1.
func (c *character) effectIndex(id maps.EffectID) int {
	for i := range c.Effects {
		if c.Effects[i].ID == id {
			return i
		}
	}
	return -1
}

func (c *character) has(id maps.EffectID) bool { return c.effectIndex(id) >= 0 }

func (c *character) ranks(id maps.EffectID) int {
	if i := c.effectIndex(id); i >= 0 {
		return c.Effects[i].Rank
	}
	return 0
}

// slotOf finds the attack that an answer's variant names.
func (c *character) slotOf(variant string) (slot, bool) {
	for i := range c.Attacks {
		if c.Attacks[i].Name == variant {
			return slot(i), true
		}
	}
	return 0, false
}

// showpiece is the weapon that the figure holds: the last, which is the one
// that was chosen or bought.
func (c *character) showpiece() maps.WeaponID { return c.Attacks[len(c.Attacks)-1].look() }

// model returns the character as it first appears, waiting and unnamed.
func (c *character) model(side gamecore.Side) gamecore.Model {
	return gamecore.Model{
		Side: side, Profile: c.Archetype, Figure: c.Picture, Holding: c.showpiece(),
		Base: physics.Base{Radius: c.Radius}, Facing: physics.Point{X: 1}, Hits: c.Stats[hits], MaxHits: c.Stats[hits],
	}
}

// audition builds one member of a cast, and lists every rule that its options
// break. The problems' keys are relative to the member.
type audition struct {
	character
	book     *book
	profile  *profile
	problems []maps.Problem
}

// build returns the character that a member describes.
func (b *book) build(m maps.Member) (character, []maps.Problem) {
	p := lookup(b.Profiles, m.Profile)
	if p == nil {
		return character{}, []maps.Problem{{Key: "profile", Cause: unknown("profile", b.Profiles, m.Profile)}}
	}
	const radiusPerMM = 19685 // millionths of an inch
	a := audition{book: b, profile: p, character: character{
		Archetype: p.ID, Title: p.Name, Rank: p.Rank, Ratings: p.Ratings, Stats: p.Stats,
		Undead: sideOf(p.Side) == zombies, Guest: p.Guest, Partner: p.Partner,
		Effects: slices.Clone(p.Effects),
		Picture: cmp.Or(p.Figure, maps.Style(p.ID)),
		Radius:  physics.Length(cmp.Or(p.BaseMM, 25) * radiusPerMM / 1000),
	}}
	a.adjust(m.Raise, m.Lower)
	a.chooseEffects(m.Effects, m.Without)
	a.arm(m.Weapons)
	a.improve(m.Improve)
	return a.character, a.problems
}

// plain returns a profile with no options taken.
func (b *book) plain(id maps.ProfileID) character {
	c, _ := b.build(maps.Member{Profile: id})
	return c
}

func (a *audition) object(key, cause string) {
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

// improvise returns how the character uses a weapon that it has found: with its
// best hit number for attacks of that kind, or 4+ if it has none.
func (c *character) improvise(w weapon) attack {
	found := attack{weapon: w, Dice: 1}
	for i := range c.Attacks {
		at := &c.Attacks[i]
		if !at.is(placed) && at.isMelee() == w.isMelee() && (found.Hit == 0 || at.Hit < found.Hit) {
			found.Hit = at.Hit
		}
	}
	found.Hit = cmp.Or(found.Hit, 4)
	return found
}
