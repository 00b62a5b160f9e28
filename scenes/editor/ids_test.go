package editor

import (
	"testing"

	"deadair/maps"
)

func TestAnObjectivesIDFollowsItsWordsUntilOneIsTyped(t *testing.T) {
	u := atStory(t)
	u.click("Objectives", "Add an objective", "What the player is told")
	u.say("Silence the alarm")
	last := func() maps.Objective { return u.episode().Objectives[len(u.episode().Objectives)-1] }
	if id := last().ID; id != "silence-the-alarm" {
		t.Errorf("its words make the id %q", id)
	}
	u.enter("Id", "Main")
	u.write("What the player is told", "Ring the bell")
	if o := last(); o.ID != "main" || o.Text != "Ring the bell" {
		t.Errorf("it is now %+v", o)
	}
}

func TestPostsAndModelsAreGivenIDsThatTheStoryFollows(t *testing.T) {
	u := newFormUser(t, nil)
	u.click("Fetch and flee", "Sides", "Survivors", "Add a post")
	u.doElsewhere(func(e *maps.Episode) {
		post := &e.Sides[0].Posts[0]
		post.ID = maps.ID(post.Profile) + "-1"
		e.Sides[0].Models[0].Name = "Ann"
		e.Triggers = []maps.Trigger{{ID: "hello", Do: []maps.Action{{Kind: maps.DoSay, Text: "Hello.", Who: maps.Who(post.ID)}}}}
	})
	expect := func(post, model maps.ID) {
		t.Helper()
		e := u.episode()
		if s := e.Sides[0]; s.Posts[0].ID != post || s.Models[0].ID != model || e.Triggers[0].Do[0].Who != maps.Who(post) {
			t.Errorf("the post is %q, the model %q and the speaker %q", s.Posts[0].ID, s.Models[0].ID, e.Triggers[0].Do[0].Who)
		}
	}
	u.write("Name", "Otis")
	expect("otis-1", "")
	u.enter("Id", "clerk")
	u.write("Name", "Old Otis")
	u.enter("Id of model 1", "ann")
	expect("clerk", "ann")
	u.enter("Id of model 1", "clerk")
	expect("clerk", "ann")
}
