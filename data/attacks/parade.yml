icon: 🛡️
breath: 0
aims: self
tags: [guard]
