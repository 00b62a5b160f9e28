package gamecore

import (
	"strconv"
	"strings"
)

// Die is a kind of die, known by its number of sides.
type Die int16

// The common dice.
const (
	D3  Die = 3
	D6  Die = 6
	D8  Die = 8
	D10 Die = 10
)

// Face is the number that a die shows, or must show.
type Face int16

// Modifier is one adjustment to a roll, with its source.
type Modifier struct {
	Term
	Value int `json:"value"`
	// Dice is set if it changes how many dice are thrown, and not their score.
	Dice bool `json:"dice,omitempty"`
}

// String formats the modifier as in "long range −1".
func (m Modifier) String() string {
	text := m.Text + " +" + strconv.Itoa(m.Value)
	if m.Value < 0 {
		text = m.Text + " −" + strconv.Itoa(-m.Value)
	}
	switch {
	case !m.Dice:
		return text
	case m.Value == 1 || m.Value == -1:
		return text + " die"
	}
	return text + " dice"
}

// Roll describes one throw of the dice: before it is made, in a [Preview], or
// afterwards, in an [Event].
type Roll struct {
	// Term says what the roll is for, as in "Rifle".
	Term
	Die Die `json:"die"`
	// Need is the total that succeeds, or zero if the roll only gives a number.
	Need Face `json:"need,omitempty"`
	// AtMost is the highest total that succeeds, for a roll that must be low.
	AtMost    Face       `json:"at_most,omitempty"`
	Modifiers []Modifier `json:"modifiers,omitempty"`
	Faces     []Face     `json:"faces,omitempty"`
	// Extras, if the dice have come to differ, is what each adds to its face besides the Modifiers.
	Extras []int `json:"extras,omitempty"`
	// Outcome puts the result in a word or two, and Success grades it.
	Outcome string `json:"outcome,omitempty"`
	Success bool   `json:"success,omitempty"`
	// By is who rolls and Against whom, where there is anyone.
	By      ModelID `json:"by,omitempty"`
	Against ModelID `json:"against,omitempty"`
	// Opposed is set if it succeeds by beating another roll, and not a number.
	Opposed bool `json:"opposed,omitempty"`
	// Unwanted is set if whoever rolls hopes to fail, as with the wound from a fall.
	Unwanted bool `json:"unwanted,omitempty"`
	// Restated is set if these dice have been reported before, with another outcome.
	Restated bool `json:"restated,omitempty"`
	// Pivotal is set if the game may turn on it, whatever it comes to.
	Pivotal bool `json:"pivotal,omitempty"`
}

// Bonus totals the modifiers to the score.
func (r *Roll) Bonus() int {
	total := 0
	for _, m := range r.Modifiers {
		if !m.Dice {
			total += m.Value
		}
	}
	return total
}

// Extra words what one die alone adds to its face, as in "+1". It is usually empty.
func (r *Roll) Extra(die int) string {
	if die >= len(r.Extras) || r.Extras[die] == 0 {
		return ""
	}
	return strings.TrimSpace(Modifier{Value: r.Extras[die]}.String())
}

// Line explains the roll, as in "Rifle 4+, long range −1, aimed +2: rolled 3, hit".
func (r *Roll) Line() Line {
	line := Line{r.Term}
	if r.Need != 0 {
		line[0].Text += " " + strconv.Itoa(int(r.Need)) + "+"
	}
	for _, m := range r.Modifiers {
		line = append(line, Term{Text: ", "}, Term{m.Rule, m.String()})
	}
	if len(r.Faces) == 0 {
		return line
	}
	faces := make([]string, len(r.Faces))
	for i, f := range r.Faces {
		faces[i] = strconv.Itoa(int(f)) + r.Extra(i)
	}
	tail := ": rolled " + strings.Join(faces, " and ")
	if len(faces) > 2 {
		tail = ": rolled " + strings.Join(faces, " ")
	}
	if r.Outcome != "" {
		tail += ", " + r.Outcome
	}
	return append(line, Term{Text: tail})
}
