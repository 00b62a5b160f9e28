package skirmish

import (
	"cmp"
	"slices"

	"deadair/gamecore"
)

// Order is something that a model can be told to do.
type Order[U Unit] struct {
	Verb        gamecore.Verb
	Variant     string
	Kind        gamecore.OrderKind
	Label, Help string
	Rule        gamecore.RuleID
	NeedsSpot   bool
	// Ways, if set, lists the variants that a model has, such as its weapons. Each has its own note.
	Ways func(U) []Way
	// Suits, if set, tells the models that have the order at all.
	Suits func(U) bool
	// Forms lists what it could be done to. Nil is one form, with nothing.
	Forms func(U) []gamecore.Answer
	// Offer, in place of all the above but Verb, appends options that differ in their
	// labels and variants. Check then gets any answer with the verb.
	Offer func(U, []gamecore.Option) []gamecore.Option
	// May judges the model, and Check the form and its spot.
	May   func(U) gamecore.Refusal
	Check func(U, gamecore.Answer) gamecore.Refusal
	// Do is the only function that must be set.
	Do      func(U, gamecore.Answer)
	Preview func(U, gamecore.Answer, *gamecore.Preview)
	// Reach maps the spots that an order which needs one can be given.
	Reach func(U, gamecore.Answer) gamecore.Reach
}

// Way is a variant of an order. Its note ends the label, and is the help.
type Way struct {
	Variant string
	gamecore.Note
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
	if o.Ways == nil {
		return forms
	}
	var all []gamecore.Answer
	for _, way := range o.Ways(u) {
		for _, a := range forms {
			a.Variant = way.Variant
			all = append(all, a)
		}
	}
	return all
}

// option offers one of a model's forms.
func (o *Order[U]) option(u U, a gamecore.Answer) gamecore.Option {
	option := gamecore.Option{Answer: a, Kind: o.Kind, Label: o.Label, Help: o.Help, Rule: o.Rule, NeedsSpot: o.NeedsSpot}
	if o.Ways != nil {
		ways := o.Ways(u)
		way := ways[slices.IndexFunc(ways, func(w Way) bool { return w.Variant == a.Variant })]
		option.Label = o.Label + " " + way.Text
		option.Help = way.Detail
		option.Rule = cmp.Or(o.Rule, way.Rule)
	}
	return option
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

// appendOptions adds a model's forms of the order. Their spots and targets are judged only if thorough is set.
func (o *Order[U]) appendOptions(options []gamecore.Option, u U, thorough bool) []gamecore.Option {
	first := len(options)
	if o.Offer != nil {
		options = o.Offer(u, options)
	} else if forms := o.Answers(u); len(forms) > 0 {
		barred := o.bars(u)
		for _, a := range forms {
			option := o.option(u, a)
			option.Refusal = barred
			options = append(options, option)
		}
	}
	for i := first; i < len(options) && thorough && o.Check != nil; i++ {
		if option := &options[i]; option.Refusal == "" && !option.NeedsSpot {
			option.Refusal = o.Check(u, option.Answer)
		}
	}
	return options
}

// Orders is a table of them. Of two on one target, the likelier comes first.
type Orders[U Unit] []Order[U]

// Find returns the order of an answer's verb and variant, or nil.
func (os Orders[U]) Find(a gamecore.Answer) *Order[U] {
	for i := range os {
		if o := &os[i]; o.Verb == a.Verb && (o.Variant == a.Variant || o.Offer != nil || o.Ways != nil) {
			return o
		}
	}
	return nil
}

// Check says why an answer is not an order that a model can be given.
func (os Orders[U]) Check(u U, a gamecore.Answer) gamecore.Refusal {
	o := os.Find(a)
	switch {
	case o == nil || o.Offer == nil && !slices.ContainsFunc(o.Answers(u), a.Same):
		return "It has no such order now."
	case o.Offer == nil && len(a.Via) > 0:
		return "Give a move one leg at a time."
	}
	return o.Refuses(u, a)
}

// Options lists a model's orders, refused ones included.
func (os Orders[U]) Options(u U) []gamecore.Option { return os.options(u, true) }

func (os Orders[U]) options(u U, thorough bool) (options []gamecore.Option) {
	for i := range os {
		options = os[i].appendOptions(options, u, thorough)
	}
	return options
}

// First returns the first form of an order that a model can be given, if there is one. It may still need its spot.
func (os Orders[U]) First(u U) (gamecore.Answer, bool) {
	for i := range os {
		if o := &os[i]; (o.Suits == nil || o.Suits(u)) && o.bars(u) == "" {
			for _, a := range o.Answers(u) {
				if o.NeedsSpot || o.Check == nil || o.Check(u, a) == "" {
					return a, true
				}
			}
		}
	}
	return gamecore.Answer{}, false
}

// Targeting returns a form for each of some models.
func Targeting[U Unit](targets []U) []gamecore.Answer {
	forms := make([]gamecore.Answer, len(targets))
	for i, v := range targets {
		forms[i].Target = v.Identity()
	}
	return forms
}
