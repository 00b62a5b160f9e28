package gameui

import (
	"strings"
	"unicode"

	"deadair/gamecore"
	"deadair/scenes/internal/ui"
)

// Term converts a term of the rules to a link.
func Term(t gamecore.Term) ui.Term { return ui.Term{Rule: ui.RuleID(t.Rule), Text: t.Text} }

// Line converts a sentence to text with links.
func Line(line gamecore.Line) []ui.Term {
	terms := make([]ui.Term, len(line))
	for i, t := range line {
		terms[i] = Term(t)
		terms[i].Text = strings.Map(plainSpace, t.Text)
	}
	return terms
}

// SetTopic is [ui.Frame.SetTopic] for the game's own rule ids.
func SetTopic(f *ui.Frame, rules ...gamecore.RuleID) {
	topic := make([]ui.RuleID, len(rules))
	for i, id := range rules {
		topic[i] = ui.RuleID(id)
	}
	f.SetTopic(topic...)
}

// RulesRequested is [ui.Frame.RulesRequested] for the game's own rule ids.
func RulesRequested(f *ui.Frame) (rules []gamecore.RuleID, ok bool) {
	topic, ok := f.RulesRequested()
	for _, id := range topic {
		rules = append(rules, gamecore.RuleID(id))
	}
	return rules, ok
}

// plainSpace turns a line break or a tab in an author's text into a space.
func plainSpace(letter rune) rune {
	if unicode.IsControl(letter) {
		return ' '
	}
	return letter
}
