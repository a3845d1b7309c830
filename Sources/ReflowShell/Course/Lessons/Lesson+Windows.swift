extension Lesson {
    static let windows: Lesson = Lesson(
        name: "windows",
        text: #"""
            # On an iPad, the window is not the screen
            #
            # People split the screen, slide a window over, and drag its corner. This app
            # sets a smallest size, and drops its sidebar in a compact window.
            scene window
            ask "Drag the window down to 500. Is the sidebar still there?"
            width 500
            ask "The content asks for at least 320. What does width 200 do?"
            width 200
            # `sweep` lists each width at which the arrangement changes.
            sweep width 320 1200

            exercise
            # This asks what device it is on, so in a narrow window on an iPad the sidebar
            # squeezes the message out. Show the sidebar only where the window is regular.
            swift
            struct ContentView: View {
                var body: some View {
                    HStack {
                        if UIDevice.current.userInterfaceIdiom == .pad {
                            Text("Mailboxes").frame(width: 300)
                        }
                        Text("Message").frame(minWidth: 300, maxWidth: .infinity)
                    }
                }
            }
            end
            check "A narrow window has only the message"
            across device "iPad mini"
            across width 320...600
            expect hidden Mailboxes
            expect no overflow
            check "A wide window has both"
            across device "iPad mini"
            across width 700...1100
            expect visible Mailboxes
            hint "Try `device \"iPad mini\"`, then `width 400`."
            hint "Read `@Environment(\\.horizontalSizeClass)`, and compare it with `.regular`."
            solution
            # The size class follows the window. The device never does.
            swift
            struct ContentView: View {
                @Environment(\.horizontalSizeClass) private var sizeClass
                var body: some View {
                    HStack {
                        if sizeClass == .regular {
                            Text("Mailboxes").frame(width: 300)
                        }
                        Text("Message").frame(minWidth: 300, maxWidth: .infinity)
                    }
                }
            }
            end

            """#)
}
