extension Lesson {
    static let windows: Lesson = Lesson(
        name: "windows",
        text: #"""
            # On an iPad, the window is not the screen
            #
            # People split the screen, slide a window over, and drag its corner. An app has
            # to work at every size on the way.
            device "iPad mini"
            swift
            @Environment(\.horizontalSizeClass) var sizeClass
            let isPad = UIDevice.current.userInterfaceIdiom == .pad
            HStack {
                if isPad { Text("Folders").frame(width: 160, height: 120).border(.red) }
                if sizeClass == .regular {
                    Text("Inbox").frame(width: 160, height: 120).border(.blue)
                }
                Text("Message").frame(maxWidth: .infinity, minHeight: 120).border(.gray)
            }
            end
            ask "Drag the window down to 400. Which column goes?"
            # The size class follows the window, while an iPad is an iPad at any width.
            answer Inbox not Folders both neither
            width 400
            expect hidden Inbox
            expect visible Folders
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
            across width 400 320 500 600
            match paint
            expect no overflow
            check "A wide window has both"
            across device "iPad mini"
            across width 700 900 1100
            match order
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

            pass "It tests for compact"
            replace "== .regular" "!= .compact"
            pass "It goes by the room"
            swift
            ViewThatFits(in: .horizontal) {
                HStack { Text("Mailboxes").frame(width: 300); Text("Message").frame(minWidth: 300, maxWidth: .infinity) }
                Text("Message")
            }
            end
            fail "The sidebar is gone for good"
            replace "sizeClass == .regular" false
            fail "The sidebar is invisible, and keeps its room"
            replace "sizeClass == .regular" true
            replace "frame(width: 300)" "frame(width: 300).opacity(sizeClass == .regular ? 1 : 0)"

            """#)
}
