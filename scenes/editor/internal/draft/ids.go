package draft

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"deadair/maps"
)

// Seasons name objectives, models and posts by id. So such an id follows its thing's words only while it is
// the one that was made from them, and one that the author has typed stays.

// SetObjectiveText rewords e.Objectives[i].
func SetObjectiveText(e *maps.Episode, i int, text string) {
	o := &e.Objectives[i]
	was := objectiveStem(o.Text)
	o.Text = text
	if o.ID == was || isNumbered(o.ID, was) {
		FollowName(e, maps.AnObjective, o.ID, string(objectiveStem(text)))
	}
}

func objectiveStem(text string) maps.ID {
	const most = 5
	words := strings.Fields(text)
	return cmp.Or(Slug(strings.Join(words[:min(len(words), most)], " ")), maps.ID(maps.AnObjective))
}

// SetPostName renames a post.
func SetPostName(e *maps.Episode, r Ref, name string) {
	m := &r.post(e).Member
	was := memberStem(m)
	m.Name = name
	if isNumbered(m.ID, was) {
		FollowName(e, maps.Somebody, m.ID, string(memberStem(m)))
	}
}

// memberStem ends in a number, so that the id hides none of a ruleset's profiles and ranks.
func memberStem(m *maps.Member) maps.ID {
	return Slug(string(cmp.Or(Slug(m.Name), maps.ID(m.Profile))) + "-1")
}

// isNumbered reports whether an id ends in a number, and but for that is a stem.
func isNumbered(id, stem maps.ID) bool {
	bare := func(id maps.ID) maps.ID { return maps.ID(strings.TrimRight(string(id), "-0123456789")) }
	return id != bare(id) && bare(id) == bare(stem)
}

// SetID gives an objective, a model or a post the id that its author has typed, and changes every mention
// of it. Or else it says why not, and changes nothing. A model or a post that nothing mentions may have none.
func SetID(e *maps.Episode, noun maps.Noun, at *maps.ID, id maps.ID) error {
	switch {
	case id == *at:
		return nil
	case id == "" && noun == maps.AnObjective:
		return errors.New("it needs an id")
	case id == "" && Mentioned(e, noun, *at):
		return errors.New("the story calls it by its id")
	case id != "" && taken(e, noun)[id]:
		return fmt.Errorf("the id %q is taken", id)
	}
	for _, mention := range mentions(e, name{declaring(noun), *at}) {
		*mention.ID = id
	}
	*at = id
	return nil
}
