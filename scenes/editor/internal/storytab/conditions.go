package storytab

import (
	"fmt"
	"slices"

	"deadair/maps"
	"deadair/scenes/editor/internal/form"
	"deadair/scenes/internal/ui"
)

// conditionList is the conditions of an entry, or those within a group.
type conditionList struct {
	// name begins the names of its controls, and none says what an empty list means.
	name, none string
	at         form.Lens[[]maps.Condition]
	// kind is that of the group, if it is in one, and depth how many of not, any and all it lies within.
	kind  maps.ConditionKind
	depth int
}

var tooDeep = fmt.Sprintf("Conditions can lie only %d deep within others.", maps.MaxNesting)

// conditions shows a list of them, and a way to add another.
func (b *builder) conditions(l conditionList) {
	all := *l.at(b.Episode)
	if len(all) == 0 {
		b.Note(l.none)
	}
	for i := range all {
		b.condition(l, i)
	}
	label := "Add a condition…"
	if len(all) > 0 {
		label = l.link() + "…"
	}
	b.addMenu(l.name+": add", label, len(all), func() (commands []command) {
		for _, k := range conditionKinds {
			c := newCommand(k.label, k.help, func() { b.addCondition(l, k.kind) })
			commands = append(commands, c.refusedIf(isGroup(k.kind) && l.depth >= maps.MaxNesting, tooDeep))
		}
		return commands
	})
}

// nameOf is the name of one of the list's clauses.
func (l conditionList) nameOf(i int) string { return fmt.Sprint(l.name, " ", i+1) }

// link is the word between the list's conditions.
func (l conditionList) link() string {
	if l.kind == maps.IfAny {
		return "or"
	}
	return "and"
}

func isGroup(kind maps.ConditionKind) bool {
	return kind == maps.IfNot || kind == maps.IfAny || kind == maps.IfAll
}

func (b *builder) addCondition(l conditionList, kind maps.ConditionKind) {
	made := b.change("adding a condition", func(e *maps.Episode) {
		c := maps.NewCondition(kind)
		b.suggestCondition(e, &c)
		*l.at(e) = append(*l.at(e), c)
	})
	if made && !isGroup(kind) {
		b.fresh = l.nameOf(len(*l.at(b.Episode)))
	}
}

func parts(c form.Lens[maps.Condition]) form.Lens[[]maps.Condition] {
	return form.Compose(c, func(c *maps.Condition) *[]maps.Condition { return &c.Parts })
}

// condition shows one of a list. A "not" reads as part of the condition within it.
func (b *builder) condition(l conditionList, i int) {
	whole := element(l.at, i)
	core, nots := whole, 0
	for c := whole(b.Episode); c.Kind == maps.IfNot && len(c.Parts) > 0; c = &c.Parts[0] {
		core = element(parts(core), 0)
		nots++
	}
	c := clause{
		name:     l.nameOf(i),
		slots:    func(e *maps.Episode) []maps.Slot { return core(e).Slots() },
		commands: func() []command { return b.conditionCommands(l, i) },
		colour:   causeColour,
	}
	if i > 0 {
		c.lead = l.link() + " "
	}
	kind := core(b.Episode).Kind
	if !isGroup(kind) {
		b.clause(c, b.Names.Condition(whole(b.Episode)))
		return
	}
	b.groupHeading(c, core, nots%2 == 1)
	b.indented(func() {
		b.conditions(conditionList{name: c.name + ",", at: parts(core), kind: kind, depth: l.depth + nots + 1})
	})
}

// conditionCommands lists what can be done to one of a list.
func (b *builder) conditionCommands(l conditionList, i int) []command {
	at := element(l.at, i)
	now := at(b.Episode)
	full := l.depth+maps.Nesting([]maps.Condition{*now}) >= maps.MaxNesting
	wrap := func(label, help string, kind maps.ConditionKind) command {
		return newCommand(label, help, func() {
			b.Edit("grouping a condition", func(e *maps.Episode) { *at(e) = maps.Condition{Kind: kind, Parts: []maps.Condition{*at(e)}} })
		}).refusedIf(full, tooDeep)
	}
	const opposite, oppositeHelp = "Make it the opposite", "It then holds just when it did not."
	commands := []command{wrap(opposite, oppositeHelp, maps.IfNot), wrap("Give it an alternative", "Puts it in a group, of which any one will do.", maps.IfAny)}
	if now.Kind == maps.IfNot && len(now.Parts) > 0 {
		commands[0] = newCommand(opposite, oppositeHelp, func() {
			b.Edit("reversing a condition", func(e *maps.Episode) { *at(e) = at(e).Parts[0] })
		})
	}
	if now.Kind == maps.IfAny || now.Kind == maps.IfAll {
		commands[1] = newCommand("Ungroup", "Puts its conditions in its place.", func() {
			b.Edit("ungrouping some conditions", func(e *maps.Episode) { *l.at(e) = slices.Replace(*l.at(e), i, i+1, at(e).Parts...) })
		}).refusedIf(len(now.Parts) == 0 || len(*l.at(b.Episode))+len(now.Parts) > maps.MaxClauses+1, "It has no conditions, or the list has no room for them.")
	}
	return append(commands, listCommands(b, "a condition", l.at, i, func(c maps.Condition) maps.Condition {
		c.Parts = maps.CloneConditions(c.Parts)
		return c
	})...)
}

// groupHeading says how many of a group must hold. A click changes "any" for "all".
func (b *builder) groupHeading(c clause, group form.Lens[maps.Condition], denied bool) {
	kind := group(b.Episode).Kind
	headings := map[maps.ConditionKind][2]string{
		maps.IfAny: {"any one of these", "none of these"},
		maps.IfAll: {"all of these", "not all of these"},
		maps.IfNot: {"the opposite of", "just"},
	}[kind]
	text := headings[0]
	if denied {
		text = headings[1]
	}
	flow := b.startFlow(c)
	if kind == maps.IfNot {
		flow.words(text + ":")
		flow.end()
		return
	}
	r := flow.chip(text)
	flow.words(":")
	flow.end()
	used := b.Frame.Hotspot(r, ui.Button{Label: c.name + ": group", Detail: text, Help: "Click to change between any and all."})
	b.drawChip(r, text, c.colour)
	if used {
		other := map[maps.ConditionKind]maps.ConditionKind{maps.IfAny: maps.IfAll, maps.IfAll: maps.IfAny}[kind]
		b.Edit("the change to a group", func(e *maps.Episode) { group(e).Kind = other })
	}
}
