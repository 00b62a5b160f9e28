package editor

import (
	"slices"
	"testing"

	"deadair/maps"
	"deadair/physics"
)

func TestAPropIsPlacedAtTheSizeTypedUntilAnotherStyleIsChosen(t *testing.T) {
	u := atTable(t, "")
	u.click("Fixture", "Bleachers")
	u.fill("Length", "12")
	u.fill("Breadth", "3")
	u.tap(24, 10)
	u.click("Mast")
	u.tap(24, 30)
	for i, want := range []physics.Point{{X: 12 * physics.Inch, Y: 3 * physics.Inch}, {X: 2 * physics.Inch, Y: 2 * physics.Inch}} {
		prop := u.pieces(physics.Prop)[i]
		if got := physics.Around(prop.Points...).Size(); got != want {
			t.Errorf("the %s measures %v, want %v", prop.Style, got, want)
		}
	}
}

func TestFetchAndFleeAsksForTheItemsAlreadyPlaced(t *testing.T) {
	u := newFormUser(t, nil)
	u.click("Features", "Add a thing to carry", "Add a thing to carry", "Basics", "Fetch and flee")
	e := u.episode()
	if len(e.Items) != 2 || !slices.Equal(e.Exits[0].Needs, []maps.ID{e.Items[0].ID, e.Items[1].ID}) {
		t.Errorf("the exit needs %q, of %+v", e.Exits[0].Needs, e.Items)
	}
}

func TestTheLivingEscapeAndTheLightsComeOnAtNight(t *testing.T) {
	u := atStory(t)
	u.workspace.Draft.Edit("nightfall", func(e *maps.Episode) { e.Night = true })
	u.newTrigger("Dawn")
	u.click("When: add", "Someone escapes", "Then: add", "Turn the lights out or on")
	if got := u.episode().Triggers[0]; got.When[0].Who != "survivors" || got.Do[0].On {
		t.Errorf("the trigger is %+v", got)
	}
}
