icon: ❄️
family: bosses
order: 5
objective: { feat: kill, monsters: [dame_des_glaces], count: 1 }
