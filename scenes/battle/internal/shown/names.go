package shown

import (
	"cmp"
	"fmt"
	"strings"

	"deadair/gamecore"
	"deadair/scenes/battle/internal/packs"
)

// mostNamedDead is the longest list in which the dead are named, and not counted by kind.
const mostNamedDead = 2

// Names lists models, counting those that share a name.
func (st *State) Names(ids []gamecore.ModelID) string {
	var names []string
	count := map[string]int{}
	for _, id := range ids {
		m := st.Board().Model(id)
		name := m.Name
		if len(ids) > mostNamedDead && st.Animator.Undead(m) {
			name = st.HUD.Glossary.Kind(m)
		}
		count[name]++
		if count[name] == 1 {
			names = append(names, name)
		}
	}
	for i, name := range names {
		if count[name] > 1 {
			names[i] += fmt.Sprintf(" ×%d", count[name])
		}
	}
	return cmp.Or(strings.Join(names, ", "), "Nobody")
}

// ObjectOf names the model, item or piece of terrain that an answer is done to, if any.
func (st *State) ObjectOf(a gamecore.Answer) string {
	switch b := st.Board(); {
	case b.Has(a.Target):
		return b.Model(a.Target).Name
	case a.Item != 0:
		return b.Item(a.Item).Name
	case a.Piece == 0:
		return ""
	}
	return st.Game().Layout().PieceName(a.Piece)
}

// DescribeAnswer adds to an answer's label who does it, and to whom or what.
func (st *State) DescribeAnswer(label string, a gamecore.Answer) string {
	b := st.Board()
	if object := st.ObjectOf(a); !strings.Contains(strings.ToLower(label), strings.ToLower(object)) {
		label += " → " + object
	}
	if b.Has(a.Model) {
		label = b.Model(a.Model).Name + ": " + label
	}
	return label
}

// PackTable returns what the viewer's packs are named and drawn by.
func (st *State) PackTable() packs.Table {
	return packs.Table{Camera: &st.Camera, Board: st.Board(), Layout: st.Game().FirstLayout(), Kind: st.HUD.Glossary.Kind, Living: !st.Sides[st.Viewer].Undead}
}
