extension Lesson {
    static let sizeClasses: Lesson = Lesson(
        name: "size-classes",
        text: #"""
            # A size class is about the window, not about your view
            #
            # It says only whether there is compact or regular room. The system sets it for
            # a window, and anew for a sheet or a split view's sidebar.
            swift
            struct Panel: View {
                @Environment(\.horizontalSizeClass) private var sizeClass
                var body: some View {
                    Text(sizeClass == .compact ? "compact" : "regular")
                        .frame(width: 200, height: 90).border(.blue)
                }
            }
            end
            ask "The box is 200 wide on any device. What will it say on an iPad?"
            # A frame or a stack of your own never changes the size class.
            answer regular not compact
            device "iPad mini"
            expect text regular
            ask "And on the same iPad, in Slide Over?"
            # The window counts, and not the device.
            answer compact not regular
            split slideover
            expect text compact
            device "iPad mini" landscape
            ask "Put it in the sidebar of a wide iPad. What does it say there?"
            # Use the size class to choose a screen's structure. To fit a component to its
            # room, use the width that it is offered.
            answer compact not regular
            swift
            NavigationSplitView { Panel() } detail: { Text("Detail") }
            end
            expect text compact

            exercise
            # On an iPad the two buttons overflow their panel of 240, because the window is
            # regular. Make `Actions` choose by its own room, whatever `room` is set to.
            swift
            struct ContentView: View {
                var room: CGFloat = 240
                var body: some View { Actions().frame(width: room) }
            }
            struct Actions: View {
                @Environment(\.horizontalSizeClass) private var sizeClass
                var body: some View {
                    if sizeClass == .regular { HStack { pair } } else { VStack { pair } }
                }
                var pair: some View {
                    Group { Text("Reply"); Text("Forward") }.frame(width: 150, height: 44)
                }
            }
            end
            check "A column in a narrow place, in any window"
            across width 700 402 1024
            match order
            expect no overflow
            check "A row in a wide place, in any window"
            across width 402 700 1024
            set room 360
            match order
            hint "Nothing here needs the size class."
            hint "`ViewThatFits(in: .horizontal)` chooses by the width that it is offered."
            solution
            # `ViewThatFits` looks at the offer, which is what matters to a component.
            swift
            struct ContentView: View {
                var room: CGFloat = 240
                var body: some View { Actions().frame(width: room) }
            }
            struct Actions: View {
                var body: some View {
                    ViewThatFits(in: .horizontal) { HStack { pair }; VStack { pair } }
                }
                var pair: some View {
                    Group { Text("Reply"); Text("Forward") }.frame(width: 150, height: 44)
                }
            }
            end

            pass "It measures its room"
            swift
            struct ContentView: View {
                var room: CGFloat = 240
                var body: some View { Actions().frame(width: room) }
            }
            struct Actions: View {
                var body: some View {
                    GeometryReader { proxy in
                        let layout = proxy.size.width < 308 ? AnyLayout(VStackLayout()) : AnyLayout(HStackLayout())
                        layout { Group { Text("Reply"); Text("Forward") }.frame(width: 150, height: 44) }
                    }
                }
            }
            end
            fail "It is always a column"
            replace HStack VStack
            fail "The buttons are made smaller"
            replace "width: 150" "width: 100"
            fail "The panel is made wider"
            replace "width: room" "width: 360"

            """#)
}
