package files

import (
	"bytes"

	"deadair/render/paint/kit"
	"deadair/scenes/internal/ui"
)

func (m *Manager) offerPrint() {
	e := m.workspace.Episode()
	rules := m.workspace.Rules()
	problems := e.Check()
	if len(problems) == 0 && !e.IsMap() {
		problems = rules.Check(e)
	}
	if !m.checkValid("The kit cannot be printed yet", problems) {
		return
	}
	on := func(paper kit.Paper) func() {
		return func() {
			m.export("Save the print kit", []string{".pdf"}, func() ([]byte, error) {
				var data bytes.Buffer
				err := kit.Write(&data, rules, e, paper)
				return data.Bytes(), err
			})
		}
	}
	m.dialogs.Ask("Print kit", "A PDF of what it takes to play this on a real table. Print it at 100%, so that the tokens and templates are true to scale. Which paper will you use?",
		ui.Answer{Label: "A4", Then: on(kit.A4)}, ui.Answer{Label: "Letter", Then: on(kit.Letter)}, ui.Answer{Label: "Cancel"})
}
