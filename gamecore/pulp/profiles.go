package pulp

import (
	"fmt"
	"slices"
	"sync"

	"deadair/gamecore"
	"deadair/gamecore/internal/skirmish"
	"deadair/maps"
)

// skill indexes a character's six pools.
type skill uint8

const (
	brawl skill = iota
	shoot
	dodge
	might
	finesse
	cunning
	skills
)

func (s skill) String() string {
	return [...]string{"Brawl", "Shoot", "Dodge", "Might", "Finesse", "Cunning"}[s]
}

// ability is a set of the abilities.
type ability uint8

const (
	moxie ability = 1 << iota
	quickDodge
	intrepid
	marksman
	fierce
	agile
	clever
)

// abilityEntry names an ability. One that trains a skill adds a die to it.
type abilityEntry struct {
	bit    ability
	id     maps.EffectID
	trains []skill
}

var abilities = []abilityEntry{
	{moxie, "moxie", nil}, {quickDodge, "quick-dodge", nil}, {intrepid, "intrepid", nil},
	{marksman, "marksman", []skill{shoot}}, {fierce, "fierce", []skill{brawl}},
	{agile, "agile", []skill{dodge}}, {clever, "clever", []skill{cunning}},
}

// character is a profile with its options taken.
type character struct {
	Role  string `json:"role"`
	Level int    `json:"level"`
	// Frail is the d6* mark: out at the first injury.
	Frail     bool         `json:"frail,omitempty"`
	Skills    [skills]pool `json:"skills"`
	Abilities ability      `json:"abilities,omitempty"`
}

// rank is a type of character.
type rank struct {
	name   string
	slots  maps.Ratings
	health gamecore.Die
	// A character of one's own starts with least in every skill. It may give some
	// skills one die more, some a larger die, and take some abilities.
	least                   pool
	more, larger, abilities int
}

const sidekickLevel, leaderLevel = 3, 4

// ranks is indexed by Level.
var ranks = [...]rank{
	1:             {"Follower", 1, gamecore.D6, pool{1, gamecore.D6}, 0, 0, 1},
	2:             {"Ally", 2, gamecore.D6, pool{1, gamecore.D6}, 2, 0, 1},
	sidekickLevel: {"Sidekick", 3, gamecore.D8, pool{2, gamecore.D6}, 3, 3, 2},
	leaderLevel:   {"Leader", 0, gamecore.D10, pool{2, gamecore.D8}, 4, 4, 3},
}

// stats are a character's Level and skills. One with no skills is built by its player.
type stats struct {
	Level   int  `toml:"level"   json:"level"`
	Brawl   pool `toml:"brawl"   json:"brawl,omitzero"`
	Shoot   pool `toml:"shoot"   json:"shoot,omitzero"`
	Dodge   pool `toml:"dodge"   json:"dodge,omitzero"`
	Might   pool `toml:"might"   json:"might,omitzero"`
	Finesse pool `toml:"finesse" json:"finesse,omitzero"`
	Cunning pool `toml:"cunning" json:"cunning,omitzero"`
}

func (s *stats) skills() [skills]pool {
	return [...]pool{s.Brawl, s.Shoot, s.Dodge, s.Might, s.Finesse, s.Cunning}
}

func (s *stats) custom() bool { return s.skills() == [skills]pool{} }

// zombieProfile is what the cards bring.
const zombieProfile maps.ProfileID = "zombie"

type (
	profile = skirmish.Profile[stats]
	// book has no weapons: they are part of a character's skills.
	book struct{ skirmish.Book[stats, struct{}] }
)

var (
	standardBook = sync.OnceValue(func() *book { return skirmish.Read[book](rulesID, "profiles.toml") })
	articles     = sync.OnceValue(func() skirmish.Articles { return skirmish.ReadArticles(rulesID) })
)

// build makes a member of a known profile into a character, and a model that is not yet on the table.
func (b *book) build(m maps.Member) (character, gamecore.Model) {
	p := b.Profile(m.Profile)
	level := p.Stats.Level
	r := &ranks[level]
	c := character{Role: p.Name + ", " + r.name, Level: level, Frail: level == 1, Skills: p.Stats.skills()}
	if p.Stats.custom() {
		c.Role = r.name
		for s := range skills {
			c.Skills[s] = r.least
			if slices.Contains(m.Raise, moreOf(s)) {
				c.Skills[s].Dice++
			}
			if slices.Contains(m.Raise, largerOf(s)) {
				c.Skills[s].Die += sizeStep
			}
		}
	}
	for _, a := range abilities {
		chosen := p.Stats.custom() && slices.Contains(m.Effects, a.id)
		if chosen || p.Has(a.id) {
			c.Abilities |= a.bit
		}
		if chosen && a.trains != nil {
			c.Skills[a.trains[0]].Dice++
		}
	}
	if p.Undead {
		c.Role = fmt.Sprintf("Level %d", level)
	}
	return c, p.Model(m.Name, stepsOf(r.health))
}
