extension Lesson {
    static let safeAreas: Lesson = Lesson(
        name: "safe-areas",
        text: #"""
            # Colour goes to the edge, and content stays in the safe area
            #
            # The root view is offered the window less the status bar, the home indicator
            # and the keyboard. In the drawing, dots mark what is outside.
            swift
            VStack {
                Text("Title")
                Spacer()
                Text("Send")
            }
            end
            show all
            ask "The keyboard comes up. Which of the two texts moves?"
            keyboard on
            keyboard off
            ask "On its side, a phone hides its status bar. Where is the title then?"
            rotate
            why Title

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
            check "The title is below the status bar"
            across type
            expect y Departures >= 62
            check "It follows the device, and is not just pushed down"
            device "iPhone SE"
            expect y Departures < 62
            check "The blue fills the screen"
            expect frame Color 402x874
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

            """#)
}
