# The parts of the body that an image is of.
chest_site: torax, toracic*, pulm*
abdomen_site: abdom*, pelv*, transvaginal, rins, renal, vias urinarias, figado, adrena*
neck_site: tireoide, cervical, pescoco
skull_site: cranio, sela, selar, encefalo, hipofis*, orbita, orbitas, face
spine_site: coluna, lombar, lombossacra, cervical
knee_site: joelho, joelhos
shoulder_site: ombro, ombros
elbow_site: cotovelo, cotovelos
hand_site: mao, maos, punho, punhos
foot_site: pe, pes, tornozelo, tornozelos, calcaneo
hip_site: quadril, quadris, bacia, coxofemoral, femur
breast_site: mama, mamas
