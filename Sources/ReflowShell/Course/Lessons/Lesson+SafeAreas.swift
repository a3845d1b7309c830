extension Lesson {
    static let safeAreas: Lesson = Lesson(
        name: "safe-areas",
        text: #"""
            # Colour goes to the edge, and content stays in the safe area
            #
            # The root view is offered the window less the status bar, the home indicator
            # and the keyboard. In a drawing, dots mark what is outside.
            swift
            VStack {
                Text("Title")
                Spacer()
                Text("Send")
            }
            end
            ask "The keyboard comes up. Which of the two texts moves?"
            # The keyboard takes the bottom of the safe area, so the stack is offered less.
            answer Send not Title both neither
            keyboard on
            expect y Title 62
            expect y Send < 600
            ask "The title is 62 from the top. Is that so with the phone on its side?"
            # The insets differ with each device and each way up, so never write them down.
            answer "less|no|nearer" not "the same|same|yes" "more|further"
            keyboard off; rotate
            expect y Title < 62

            exercise
            # The title is under the status bar. Keep the blue up to the very top of the
            # screen, and bring the title back where it can be read.
            swift
            struct ContentView: View {
                var body: some View {
                    ZStack(alignment: .top) {
                        Sky()
                        Text("Departures")
                    }
                    .ignoresSafeArea()
                }
            }
            struct Sky: View {
                var body: some View { Color.blue }
            }
            end
            check "The blue starts at the very top, and the title below the status bar"
            across type large ax5
            match order
            expect painted blue y 0
            expect painted blue width 402
            expect painted blue height >= 840
            expect painted Departures y >= 62
            expect painted Departures y < 100
            check "It follows the device, and is not just pushed down"
            device "iPhone SE"
            match order
            expect painted Departures y >= 20
            expect painted Departures y < 62
            hint "Which of the two views should ignore the safe area?"
            hint "Move `.ignoresSafeArea()` from the stack to the sky."
            solution
            # Only what is decoration ignores the safe area.
            swift
            struct ContentView: View {
                var body: some View {
                    ZStack(alignment: .top) {
                        Sky().ignoresSafeArea()
                        Text("Departures")
                    }
                }
            }
            struct Sky: View {
                var body: some View { Color.blue }
            }
            end

            pass "The colour is written in place"
            replace "Sky().ignores" "Color.blue.ignores"
            pass "The sky itself ignores the safe area"
            replace "Sky().ignoresSafeArea()" "Sky()"
            replace Color.blue "Color.blue.ignoresSafeArea()"
            pass "A background reaches the edge by itself"
            swift
            Text("Departures").frame(maxWidth: .infinity, maxHeight: .infinity, alignment: .top).background(Color.blue)
            end
            pass "Only the top is ignored"
            replace "ignoresSafeArea()" "ignoresSafeArea(edges: .top)"
            fail "The sky hides the title"
            replace "Sky().ignoresSafeArea()" "Sky().ignoresSafeArea().zIndex(1)"
            fail "The title is pushed down by a number"
            replace "Sky().ignoresSafeArea()" "Sky()"
            replace '"Departures")\n        }' '"Departures").padding(.top, 62)\n        }.ignoresSafeArea()'
            fail "The blue stays in the safe area"
            replace ".ignoresSafeArea()" ""
            fail "The title is in the middle"
            replace "(alignment: .top)" ""

            """#)
}
