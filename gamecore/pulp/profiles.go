package pulp

import (
	"fmt"
	"slices"
	"sync"

	"deadair/gamecore"
	"deadair/gamecore/design"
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
	// Promoted is set if a season has put it in a lost Leader's place, and Equipped if it has been given a gadget.
	Promoted bool `json:"promoted,omitempty"`
	Equipped bool `json:"equipped,omitempty"`
}

func (c *character) leads() bool { return c.Level == leaderLevel || c.Promoted }

// learn gives it an ability that it lacks.
func (c *character) learn(a abilityEntry) {
	c.Abilities |= a.bit
	if a.trains != nil {
		c.Skills[a.trains[0]].Dice++
	}
}

// rank is a type of character.
type rank struct {
	name   string
	health gamecore.Die
	// An open character may give some skills one die more, some a larger die, and take some abilities.
	more, larger, abilities int
}

const sidekickLevel, leaderLevel = 3, 4

// ranks is indexed by Level.
var ranks = [...]rank{
	1:             {"Follower", gamecore.D6, 0, 0, 1},
	2:             {"Ally", gamecore.D6, 2, 0, 1},
	sidekickLevel: {"Sidekick", gamecore.D8, 3, 3, 2},
	leaderLevel:   {"Leader", gamecore.D10, 4, 4, 3},
}

// stats are a character's Level and skills, with the dice of its abilities counted.
type stats struct {
	// Open is set if its player goes on to choose its strengths and abilities.
	Open    bool `toml:"open" json:"open,omitempty"`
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

// weaponStats has the dice that a weapon adds to Brawl, or if it is a missile weapon to Shoot.
type weaponStats struct {
	Dice int `toml:"dice" json:"dice,omitempty"`
}

func skillOf(w *weapon) skill {
	if w.Kind == design.Missile {
		return shoot
	}
	return brawl
}

// zombieProfile is what the cards bring.
const zombieProfile maps.ProfileID = "zombie"

type (
	profile = skirmish.Profile[stats]
	weapon  = skirmish.Weapon[weaponStats]
	book    struct {
		skirmish.Book[stats, weaponStats]
		// Hand is the number of cards that a league starts with, and Without the effects whose cards are left out.
		Hand    int               `toml:"hand" json:"hand"`
		Without []gamecore.RuleID `toml:"-" json:"without,omitempty"`
	}
)

var (
	standardBook = sync.OnceValue(func() *book { return skirmish.Read[book](rulesID, "profiles.toml") })
	library      = skirmish.NewLibrary(standardBook)
	articles     = sync.OnceValue(func() skirmish.Articles { return skirmish.ReadArticles(rulesID) })
)

// build makes a member of a known profile into a character, and a model that is not yet on the table.
func (b *book) build(m maps.Member) (character, gamecore.Model) {
	p := b.Profile(m.Profile)
	level := p.Stats.Level
	r := &ranks[level]
	c := character{Role: p.Name + ", " + r.name, Level: level, Frail: level == 1, Skills: p.Stats.skills()}
	if p.Name == r.name {
		c.Role = r.name
	}
	for s := range skills {
		if p.Stats.Open && slices.Contains(m.Raise, moreOf(s)) {
			c.Skills[s].Dice++
		}
		if p.Stats.Open && slices.Contains(m.Raise, largerOf(s)) {
			c.Skills[s].Die += sizeStep
		}
	}
	for _, a := range abilities {
		if p.Has(a.id) {
			c.Abilities |= a.bit
		} else if p.Stats.Open && slices.Contains(m.Effects, a.id) {
			c.learn(a)
		}
	}
	if p.Undead {
		c.Role = fmt.Sprintf("Level %d", level)
	}
	for _, id := range p.Weapons {
		w := b.Weapon(id)
		c.Skills[skillOf(w)].Dice += w.Stats.Dice
	}
	return c, p.Model(m.Name, stepsOf(r.health))
}

// gunOf returns what a model's shots look and sound like.
func (b *book) gunOf(m *gamecore.Model) maps.WeaponID {
	for _, id := range b.Profile(m.Profile).Weapons {
		if w := b.Weapon(id); w.Kind == design.Missile {
			return w.Looks
		}
	}
	if held := design.LookOf(m.Holding); held != nil && held.Flight != "" {
		return held.ID
	}
	return "pistol"
}
