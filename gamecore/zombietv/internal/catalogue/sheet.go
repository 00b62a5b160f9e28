package catalogue

import (
	"fmt"
	"strconv"

	"deadair/gamecore"
)

// Sheet describes a character before play has touched it.
func (b *Book) Sheet(c *Character) gamecore.Sheet {
	s := gamecore.Sheet{Role: c.Title + ", " + c.Rank.String()}
	for i, value := range c.Stats {
		s.Stats = append(s.Stats, gamecore.Stat{Name: StatNames[i], Value: strconv.Itoa(value)})
	}
	if c.Stats[Movement] == 0 {
		s.Stats[Movement].Value = "1D6"
	}
	if c.Guest {
		s.Role = "Guest " + c.Rank.String() // its name says the rest
	}
	for i := range c.Attacks {
		at := &c.Attacks[i]
		term := at.Term()
		if !at.Is(Placed) {
			term.Text += fmt.Sprintf(" %d+", at.Hit)
		}
		term.Text += fmt.Sprintf(", Str %d", max(at.Strength(c.Stats[Strength]), 1))
		if at.IsRanged() {
			term.Text += ", " + at.Reach(c.Stats[Strength]).String()
		}
		if at.Dice > 1 {
			term.Text += fmt.Sprintf(", %d attacks", at.Dice)
		}
		s.Attacks = append(s.Attacks, gamecore.Note{Term: term, Detail: at.Text})
	}
	for _, e := range c.Effects {
		note := gamecore.Note{Term: gamecore.Term{Rule: RuleOf(e.ID), Text: string(e.ID)}}
		if known := b.Effect(e.ID); known != nil {
			note.Text, note.Detail = known.Name, known.Text
		}
		if e.Rank > 0 {
			note.Text += fmt.Sprintf(" (%d)", e.Rank)
		}
		s.Effects = append(s.Effects, note)
	}
	return s
}

// Portrait shows a character as one of a side.
func (b *Book) Portrait(c *Character, side gamecore.Side) gamecore.Portrait {
	model := c.Model(side)
	model.Posture = gamecore.Standing
	return gamecore.Portrait{Ratings: c.Ratings, Sheet: b.Sheet(c), Model: model}
}
