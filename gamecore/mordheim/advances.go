package mordheim

import (
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/internal/lookup"
	"deadair/maps"
)

const advancesRule gamecore.RuleID = "advances"

// thresholds are the totals of experience that each earn an advance.
var thresholds = []int{2, 4, 6, 8, 11, 14, 17, 20, 24, 28, 32, 36, 41, 46, 51, 57, 63, 69, 76, 83, 90}

// advancesAt counts the thresholds that some experience has reached.
func advancesAt(experience int) int {
	n, _ := slices.BinarySearch(thresholds, experience+1)
	return n
}

// experienceOf adds what a hero has earned in the season to what it started with.
func experienceOf(m gamecore.CastMember) int {
	return standardBook().Experience[m.Profile] + m.Experience
}

// characteristic is one of a hero's, with the most that a human can have.
type characteristic struct {
	id   gamecore.AdvanceID
	name string
	most int
	in   func(*stats) *int
}

// characteristics are in the order that the computer likes them.
var characteristics = []characteristic{
	{"t", "Toughness", 4, func(s *stats) *int { return &s.T }},
	{"w", "Wounds", 3, func(s *stats) *int { return &s.W }},
	{"a", "Attacks", 4, func(s *stats) *int { return &s.A }},
	{"s", "Strength", 4, func(s *stats) *int { return &s.S }},
	{"ws", "Weapon Skill", 6, func(s *stats) *int { return &s.WS }},
	{"bs", "Ballistic Skill", 6, func(s *stats) *int { return &s.BS }},
	{"ld", "Leadership", 9, func(s *stats) *int { return &s.Ld }},
	{"i", "Initiative", 6, func(s *stats) *int { return &s.I }},
	{"m", "Movement", 4, func(s *stats) *int { return &s.M }},
}

func characteristicOf(id gamecore.AdvanceID) *characteristic {
	return lookup.First(characteristics, func(c characteristic) bool { return c.id == id })
}

// These advances do nothing until the player has chosen what they are.
const (
	someSkill      gamecore.AdvanceID = "choose-skill"
	someWeaponry   gamecore.AdvanceID = "choose-ws-or-bs"
	someCapability gamecore.AdvanceID = "choose-characteristic"
)

var choices = []gamecore.AdvanceID{someSkill, someWeaponry, someCapability}

func checkAdvances(ids []gamecore.AdvanceID) error {
	for _, id := range ids {
		effect := maps.EffectID(id)
		if characteristicOf(id) == nil && skillOf(effect) == nil && effect != leader && !slices.Contains(choices, id) {
			return fmt.Errorf("no advance is called %q", id)
		}
	}
	return nil
}

func gain(m *gamecore.CastMember, id gamecore.AdvanceID) {
	m.Advances = append(slices.Clip(m.Advances), id)
}

// rollAdvances rolls for each threshold that a hero has passed since it had some experience.
func (b *book) rollAdvances(fate *gamecore.Fate, before int, dice gamecore.Dice) {
	for range advancesAt(experienceOf(fate.CastMember)) - advancesAt(before) {
		total := dice.Roll(gamecore.D6) + dice.Roll(gamecore.D6)
		id := b.advanceOn(total, fate.CastMember, dice)
		gain(&fate.CastMember, id)
		fate.Note(fmt.Sprintf("An advance (rolled %d): %s.", total, describeAdvance(id)))
	}
}

// advanceOn is the table of advances. A characteristic that is at its most gives way to its fellow.
func (b *book) advanceOn(total gamecore.Face, m gamecore.CastMember, dice gamecore.Dice) gamecore.AdvanceID {
	var pair []gamecore.AdvanceID
	switch total {
	case 6:
		pair = []gamecore.AdvanceID{"s", "a"}
	case 7:
		return someWeaponry
	case 8:
		pair = []gamecore.AdvanceID{"i", "ld"}
	case 9:
		pair = []gamecore.AdvanceID{"w", "t"}
	default:
		return someSkill
	}
	if dice.Roll(gamecore.D6) > 3 {
		slices.Reverse(pair)
	}
	if open := b.canRaise(m, pair); len(open) > 0 {
		return open[0]
	}
	return someCapability
}

func describeAdvance(id gamecore.AdvanceID) string {
	switch id {
	case someSkill:
		return "a new skill, to be chosen"
	case someWeaponry:
		return "+1 Weapon Skill or Ballistic Skill, to be chosen"
	case someCapability:
		return "+1 to a characteristic, to be chosen"
	}
	return "+1 " + characteristicOf(id).name
}

// canRaise returns those of some characteristics that are short of their most.
func (b *book) canRaise(m gamecore.CastMember, ids []gamecore.AdvanceID) []gamecore.AdvanceID {
	m.Weapons = nil // armour can slow it, which no advance makes up for
	h, _ := b.veteran(m)
	return slices.DeleteFunc(slices.Clone(ids), func(id gamecore.AdvanceID) bool {
		c := characteristicOf(id)
		return *c.in(&h.Stats) >= c.most
	})
}

// optionsFor lists what an advance that is still to be chosen can be. One with nothing left can be any characteristic.
func (b *book) optionsFor(choice gamecore.AdvanceID, m gamecore.CastMember) (options []gamecore.AdvanceID) {
	switch choice {
	case someSkill:
		for _, s := range skills {
			if id := gamecore.AdvanceID(s.id); !slices.Contains(m.Advances, id) {
				options = append(options, id)
			}
		}
	case someWeaponry:
		options = b.canRaise(m, []gamecore.AdvanceID{"ws", "bs"})
	}
	if len(options) > 0 {
		return options
	}
	for _, c := range characteristics {
		options = append(options, c.id)
	}
	return b.canRaise(m, options)
}

// Preparations implements [gamecore.Campaign]. They are the choices that a hero's advances leave open.
func (r campaign) Preparations(party gamecore.Party, id gamecore.CastMemberID) (list []gamecore.Preparation) {
	m := party.Member(id)
	if m == nil {
		return nil
	}
	for _, choice := range choices {
		at := slices.Index(m.Advances, choice)
		if at < 0 {
			continue
		}
		options := r.book.optionsFor(choice, *m)
		for i, option := range options {
			p := gamecore.Preparation{
				ID: gamecore.PreparationID(choice + "/" + option), Kind: gamecore.Upgrade, Group: "An advance: a characteristic", Cost: "1 advance", Merit: len(options) - i,
				Apply: func(p *gamecore.Party) {
					p.Member(id).Advances = slices.Replace(slices.Clone(m.Advances), at, at+1, option)
				},
			}
			if c := characteristicOf(option); c != nil {
				p.Note = gamecore.Note{Term: gamecore.Term{Rule: advancesRule, Text: "+1 " + c.name}, Detail: fmt.Sprintf("It can be %d at most.", c.most)}
				p.Done = "Took " + p.Text + "."
			} else {
				p.Group = "An advance: a new skill"
				p.Note = noteOnSkill(maps.EffectID(option))
				p.Done = "Learned " + p.Text + "."
			}
			list = append(list, p)
		}
	}
	return list
}
