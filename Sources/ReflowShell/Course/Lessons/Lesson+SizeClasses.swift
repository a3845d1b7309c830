extension Lesson {
    static let sizeClasses: Lesson = Lesson(
        name: "size-classes",
        text: #"""
            # A size class is about the window, not about your view
            #
            # It only says whether the window is compact or regular. A view in a narrow
            # column of a wide window is told "regular" all the same.
            swift
            struct Sidebar: View {
                @Environment(\.horizontalSizeClass) private var sizeClass
                var body: some View {
                    Text(sizeClass == .compact ? "I am cramped" : "I have room")
                        .frame(width: 200, height: 90).border(.blue)
                }
            }
            end
            ask "The box is 200 wide on any device. What will it say on an iPad?"
            device "iPad mini"
            ask "And on the same iPad, in Slide Over?"
            split slideover
            # Use the size class to choose a screen's structure. To fit a component to its
            # room, use the width that it is offered.

            exercise
            # In a sidebar of 240 the two buttons overflow, because the window is regular.
            # Make `Actions` choose by its own room, whatever `room` is set to.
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
            across width 402 700 1024
            expect axis column
            expect no overflow
            check "A row in a wide place, in any window"
            across width 402 700 1024
            set room 360
            expect axis row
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

            """#)
}
