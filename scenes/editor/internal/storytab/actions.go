package storytab

import (
	"fmt"

	"deadair/maps"
	"deadair/scenes/editor/internal/form"
)

// actions shows a trigger's, and a way to add another.
func (b *builder) actions(list form.Lens[[]maps.Action]) {
	all := *list(b.Episode)
	for i := range all {
		at := element(list, i)
		b.clause(clause{
			name:  actionName(i),
			slots: func(e *maps.Episode) []maps.Slot { return at(e).Slots() },
			commands: func() []command {
				return listCommands(b, "an action", list, i, func(a maps.Action) maps.Action { return a })
			},
			colour: effectColour,
		}, b.Names.Action(&all[i]))
	}
	b.addMenu("Then: add", "Add an action…", len(all), func() (commands []command) {
		for _, k := range actionKinds {
			commands = append(commands, newCommand(k.label, k.help, func() { b.addAction(list, k.kind) }))
		}
		return commands
	})
}

func actionName(i int) string { return fmt.Sprint("Then ", i+1) }

func (b *builder) addAction(list form.Lens[[]maps.Action], kind maps.ActionKind) {
	made := b.change("adding an action", func(e *maps.Episode) {
		a := maps.NewAction(kind)
		b.suggestAction(e, &a, b.subject(e))
		*list(e) = append(*list(e), a)
	})
	if !made {
		return
	}
	b.fresh = actionName(len(*list(b.Episode)))
	if kind == maps.DoSay {
		b.Frame.Edit(controlName(b.fresh, string(maps.DoSay)))
	}
}
