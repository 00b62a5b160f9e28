package rulebook

import (
	"slices"

	"deadair/gamecore"
)

// Unit is a ruleset's own view of a model.
type Unit interface{ Identity() gamecore.ModelID }

// Order is something that a model can be told to do.
type Order[U Unit] struct {
	Verb        gamecore.Verb
	Variant     string
	Label, Help string
	Rule        gamecore.RuleID
	NeedsSpot   bool
	// Suits, if set, tells the models that have the order at all.
	Suits func(U) bool
	// Forms lists what it could be done to. Nil is one form, with nothing.
	Forms func(U) []gamecore.Answer
	// May judges the model, and Check the form and its spot. Either can be nil, and so can Preview.
	May     func(U) gamecore.Refusal
	Check   func(U, gamecore.Answer) gamecore.Refusal
	Do      func(U, gamecore.Answer)
	Preview func(U, gamecore.Answer, *gamecore.Preview)
}

// Answers lists the order's forms for a model.
func (o *Order[U]) Answers(u U) []gamecore.Answer {
	if o.Suits != nil && !o.Suits(u) {
		return nil
	}
	forms := []gamecore.Answer{{}}
	if o.Forms != nil {
		forms = o.Forms(u)
	}
	for i := range forms {
		forms[i].Verb = o.Verb
		forms[i].Variant = o.Variant
		forms[i].Model = u.Identity()
	}
	return forms
}

func (o *Order[U]) bars(u U) gamecore.Refusal {
	if o.May == nil {
		return ""
	}
	return o.May(u)
}

// Refuses judges one of the order's forms.
func (o *Order[U]) Refuses(u U, a gamecore.Answer) gamecore.Refusal {
	if refusal := o.bars(u); refusal != "" || o.Check == nil {
		return refusal
	}
	return o.Check(u, a)
}

// option offers a form of an order that the model is barred from, or not.
func (o *Order[U]) option(u U, a gamecore.Answer, barred gamecore.Refusal) gamecore.Option {
	if barred == "" && !o.NeedsSpot && o.Check != nil {
		barred = o.Check(u, a)
	}
	return gamecore.Option{Answer: a, Label: o.Label, Help: o.Help, Rule: o.Rule, NeedsSpot: o.NeedsSpot, Refusal: barred}
}

// Orders is a table of them. Of two on one target, the likelier comes first.
type Orders[U Unit] []Order[U]

// Find returns the order of an answer's verb and variant, or nil.
func (os Orders[U]) Find(a gamecore.Answer) *Order[U] {
	for i := range os {
		if o := &os[i]; o.Verb == a.Verb && o.Variant == a.Variant {
			return o
		}
	}
	return nil
}

// Check says why an answer is not an order that a model can be given.
func (os Orders[U]) Check(u U, a gamecore.Answer) gamecore.Refusal {
	o := os.Find(a)
	if o == nil || !slices.ContainsFunc(o.Answers(u), a.Same) {
		return "It has no such order now."
	}
	return o.Refuses(u, a)
}

// Foretell fills in the preview of an answer that passes Check.
func (os Orders[U]) Foretell(u U, a gamecore.Answer, p *gamecore.Preview) {
	if o := os.Find(a); o.Preview != nil {
		o.Preview(u, a, p)
	}
}

// Options lists a model's orders, refused ones included.
func (os Orders[U]) Options(u U) (options []gamecore.Option) {
	for i := range os {
		if forms := os[i].Answers(u); len(forms) > 0 {
			barred := os[i].bars(u)
			for _, a := range forms {
				options = append(options, os[i].option(u, a, barred))
			}
		}
	}
	return options
}

// First returns the first of the Options that is not refused, if there is one.
func (os Orders[U]) First(u U) (gamecore.Option, bool) {
	for i := range os {
		if o := &os[i]; (o.Suits == nil || o.Suits(u)) && o.bars(u) == "" {
			for _, a := range o.Answers(u) {
				if option := o.option(u, a, ""); option.Refusal == "" {
					return option, true
				}
			}
		}
	}
	return gamecore.Option{}, false
}

// Targeting returns a form for each of some models.
func Targeting[U Unit](targets []U) []gamecore.Answer {
	forms := make([]gamecore.Answer, len(targets))
	for i, v := range targets {
		forms[i].Target = v.Identity()
	}
	return forms
}

// IDs lists those of some models.
func IDs[U Unit](units []U) (ids []gamecore.ModelID) {
	for _, u := range units {
		ids = append(ids, u.Identity())
	}
	return ids
}
