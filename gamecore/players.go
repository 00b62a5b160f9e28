package gamecore

import (
	"fmt"
	"slices"
	"strings"

	"deadair/maps"
)

// Players gives the number of sides that people could play under some rules, and the
// least and most that an episode can be made for. Where the number of undead sides
// can vary too, they are left to [Hordes].
func Players(rules Ruleset) (now, least, most int) {
	words := rules.Vocabulary()
	for _, side := range rules.Sides() {
		if side.Automatic || side.Undead && len(words.SpareDead) > 0 {
			continue
		}
		now++
		if !slices.ContainsFunc(words.Spare, called(side.ID)) {
			least++
		}
	}
	return now, least, least + len(words.Spare)
}

// Hordes gives the number of undead sides under some rules, and the most that an episode can have.
func Hordes(rules Ruleset) (now, most int) {
	spare := rules.Vocabulary().SpareDead
	now = 1
	for _, side := range rules.Sides() {
		if slices.ContainsFunc(spare, called(side.ID)) {
			now++
		}
	}
	return now, 1 + len(spare)
}

func called(id maps.SideID) func(maps.Side) bool {
	return func(s maps.Side) bool { return s.ID == id }
}

// WithPlayers returns a copy of an episode with spare sides added or taken away,
// to make a number that [Players] allows. One that is added gets the first side's budget.
func WithPlayers(rules Ruleset, e *maps.Episode, players int) *maps.Episode {
	_, least, _ := Players(rules)
	words := rules.Vocabulary()
	was := e
	e = withSpares(e, words.Spare, players-least)
	for i, spare := range words.Spare {
		first, added := e.Side(rules.Sides()[0].ID), e.Side(spare.ID)
		if added != nil && was.Side(spare.ID) == nil && first != nil && first.Budget != spare.Budget {
			added.Budget = first.Budget
			added.Models = rules.Casting().RandomCast(e, 0, first.Budget, Seed(i))
		}
	}
	if words.Dealt {
		deal(e, rules.For(e).Sides(), gather(was, rules.For(was).Sides()))
	}
	return e
}

// WithHordes returns a copy of an episode with a number of undead sides that [Hordes] allows.
func WithHordes(rules Ruleset, e *maps.Episode, hordes int) *maps.Episode {
	return withSpares(e, rules.Vocabulary().SpareDead, hordes-1)
}

// CheckSides says why an episode cannot be played with the sides that [WithPlayers] or [WithHordes] has left it:
// it names one that has gone, or a model of theirs, or a group that has been dealt to several.
func CheckSides(rules Ruleset, e *maps.Episode) error {
	problems := e.Check()
	if len(problems) == 0 {
		problems = slices.DeleteFunc(rules.Check(e), func(p maps.Problem) bool { return strings.HasPrefix(p.Key, "side[") })
	}
	if len(problems) > 0 {
		return fmt.Errorf("the episode's story does not allow those sides: %s", problems[0].Cause)
	}
	return nil
}

// withSpares returns a copy of an episode that has the first n of some sides, and not the rest.
func withSpares(e *maps.Episode, spares []maps.Side, n int) *maps.Episode {
	e = e.Clone()
	for i, spare := range spares {
		if i >= n {
			e.Sides = slices.DeleteFunc(e.Sides, called(spare.ID))
		} else if e.Side(spare.ID) == nil {
			e.Sides = append(e.Sides, spare)
		}
	}
	return e
}

func livingSides(e *maps.Episode, sides []SideInfo) (living []*maps.Side) {
	for _, info := range sides {
		if side := e.Side(info.ID); side != nil && !info.Undead {
			living = append(living, side)
		}
	}
	return living
}

// gather takes back the models that deal gave out, in the same order.
func gather(e *maps.Episode, sides []SideInfo) (cast []maps.Member) {
	var hands [][]maps.Member
	longest := 0
	for _, side := range livingSides(e, sides) {
		var hand []maps.Member
		for _, m := range side.Models {
			n := m.Count
			m.Count = 1
			hand = append(hand, slices.Repeat([]maps.Member{m}, n)...)
		}
		hands = append(hands, hand)
		longest = max(longest, len(hand))
	}
	for round := range longest {
		for _, hand := range hands {
			if round < len(hand) {
				cast = append(cast, hand[round])
			}
		}
	}
	return cast
}

// deal gives the living sides a model each in turn.
func deal(e *maps.Episode, sides []SideInfo, cast []maps.Member) {
	living := livingSides(e, sides)
	for i, side := range living {
		side.Models = nil
		for j := i; j < len(cast); j += len(living) {
			if same := slices.IndexFunc(side.Models, func(m maps.Member) bool { return m.ID != "" && m.ID == cast[j].ID }); same >= 0 {
				side.Models[same].Count++
			} else {
				side.Models = append(side.Models, cast[j])
			}
		}
	}
}

// HiresHorde reports whether the dead have a cast under some rules, and so a budget.
func HiresHorde(rules Ruleset) bool {
	return slices.ContainsFunc(rules.Sides(), func(s SideInfo) bool { return s.Undead && !s.Uncast })
}
