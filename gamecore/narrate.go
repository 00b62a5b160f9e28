package gamecore

import (
	"strconv"
	"strings"
)

// RuleID names an entry in a ruleset's reference.
type RuleID string

// Term is a run of words and the rule, if any, that explains them.
type Term struct {
	Rule RuleID `json:"rule,omitempty"`
	Text string `json:"text"`
}

// Line is a sentence whose terms can each lead to a rule.
type Line []Term

// String joins the terms.
func (l Line) String() string {
	var s strings.Builder
	for _, t := range l {
		s.WriteString(t.Text)
	}
	return s.String()
}

// Narrate returns the event's line in the log, or nil if it has none. The
// board must already hold the models that the event names.
func (b *Board) Narrate(e *Event) Line {
	var line Line
	switch {
	case e.Roll != nil && e.Roll.Against != 0 && (e.Text == "{model}:" || e.Text == "{target}:"):
		line = Line{{e.Rule, b.Parties(e.Roll) + ":"}}
	case e.Text != "":
		line = Line{{e.Rule, b.fill(e)}}
	}
	if e.Roll != nil {
		if line != nil {
			line = append(line, Term{Text: " "})
		}
		line = append(line, e.Roll.Line()...)
	}
	return line
}

// fill substitutes in one pass, so braces in a player's names stay text.
func (b *Board) fill(e *Event) string {
	name := func(id ModelID) string {
		if !b.Has(id) {
			return ""
		}
		return b.Model(id).Name
	}
	return strings.NewReplacer(
		"{model}", name(e.Model),
		"{target}", name(e.Target),
		"{name}", e.Name,
		"{value}", strconv.Itoa(e.Value),
	).Replace(e.Text)
}
