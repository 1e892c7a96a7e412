"""A referral stays with the unit that issued it."""

import csv

from webapp.actions import units


def test_a_referral_follows_its_unit_and_not_its_author(open_clinic):
    clinic = open_clinic()
    doctor = clinic.doctor(admin=True)
    doctor.submit("/admin/unidades", unit_name="UBS 3", cnes="0012345")

    def counted():
        rows = csv.reader(doctor.get("/admin/painel.csv").text.splitlines(), delimiter=";")
        return {unit: int(total) for title, unit, total in rows if title == "Por unidade"}

    first = doctor.refer()
    doctor.submit("/conta", name="Dra. Teste", unit="UBS 3")
    assert "UBS 3" in doctor.refer()["referral"]
    assert doctor.read(first)["referral"] == first["referral"]
    assert counted() == {"UBS 2": 1, "UBS 3": 1}

    doctor.post(f"/api/cases/{first['id']}/reopen")
    amended = doctor.confirm(doctor.change(first, risk="Amarela"))
    assert counted() == {"UBS 2": 1, "UBS 3": 1}

    old = clinic.in_database(lambda db: units.find_unit(db, "UBS 2"))
    doctor.submit(f"/admin/unidades/{old.id}", unit_name="UBS 2 Norte")
    assert counted() == {"UBS 2 Norte": 1, "UBS 3": 1}
    doctor.submit(f"/admin/unidades/{old.id}/juntar", unit="UBS 3")
    assert counted() == {"UBS 3": 2}
    assert doctor.read(first)["referral"] == amended["referral"]
    assert "0012345" in doctor.get("/admin/encaminhamentos.csv").text
